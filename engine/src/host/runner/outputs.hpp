// Keeps the files that a run writes from destroying any other.
#pragma once

#include "host/runner/arguments.hpp"
#include "host/runner/play.hpp"

namespace muster::running {

/// A save may replace one that was loaded, but no other input.
Output save_output(const Options& options);

/// For when the first game and its view have read their files. Throws InputError for an output that is an
/// input, another output, or a stream that it cannot share. Returns the trace, if the options ask for one.
std::unique_ptr<tools::Trace> begin_outputs(const Program& program, const Options& options);

/// Whether an output goes there, so that the summary in words must not.
bool takes_standard_output(const Options& options);

/// Where --record puts this game. It gets a new file if it `follows` another game of this run, or if it is
/// a guest's that is under way, since that file may hold the same match up to the guest's restart.
std::optional<std::string> recording_path(const Program& program, const Options& options, const Play& play,
                                          bool follows);

}  // namespace muster::running
