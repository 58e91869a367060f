// What is left when a run ends: the dump, the screenshot and the summary.
#pragma once

#include "host/runner/network.hpp"

namespace muster::running {

/// `renderer` holds the last frame, and may be null unless the options ask for pictures. If the run has
/// failed, that is thrown once all is written.
void finish(const Options& options, Play& play, PixelSize size, const Renderer* renderer,
            const Network* network);

/// Throws std::system_error if standard output does not take all of it.
void print(std::string_view text);

/// A line on standard error.
void tell(const Program& program, const std::string& words);

std::string hash_text(const Game& game);

}  // namespace muster::running
