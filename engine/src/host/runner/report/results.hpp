// What a run leaves behind: the save, the end of the recording, the dump, the screenshot and the summary.
#pragma once

#include "host/runner/session/session.hpp"

namespace muster::running {

// Writes those that the options ask for. `renderer` holds the last frame, and may be null unless they ask for
// pictures. If the run has failed, that is thrown once all is written.
void write_results(const Session& session, PixelSize size, const Renderer* renderer);

// The world's hash, as summaries show it.
std::string hash_text(const Game& game);

}  // namespace muster::running
