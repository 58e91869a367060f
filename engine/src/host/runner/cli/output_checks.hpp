// Keeps the files that a run writes from destroying its inputs, or each other.
#pragma once

#include "host/runner/cli/options.hpp"

namespace muster::running {

// --save may replace a save that was loaded, but no other input.
Output save_output(const Options& options);

// Call it when the first game and its view have read their files. Throws InputError for an output that is an
// input, another output, or a stream that it cannot share.
void check_outputs(const Options& options);

// Whether an output goes there, so that the summary in words must not.
bool takes_standard_output(const Options& options);

}  // namespace muster::running
