// Fuzzes playing a replay: stepping, seeking and taking over. Only InputError may come of it.
#include "muster/playback/timeline.hpp"

#include "fuzz/input_format.hpp"
#include "fuzz/scenes.hpp"

namespace fuzz {
namespace {

void play(const Recording& recording) {
  constexpr int most_steps = 8;
  const std::shared_ptr<const ConfiguredScene> configured = scene_for(recording);
  InlineExecutor executor;
  Game game(*configured->scene, executor, {}, Game::Start::empty);
  Replay replay(recording, game, configured->origin);
  if (!is_safe_to_play(game, recording)) return;

  Timeline timeline(game, &replay, most_state_bytes);
  for (int step = 0; step < most_steps; ++step) timeline.step();
  dump(game);
  for (const std::uint64_t tick : {timeline.first() + 1, timeline.last(), timeline.last() - 1})
    timeline.seek(tick, [] { return true; });
  if (replay.mismatch()) to_text(*replay.mismatch());
  timeline.resume();
  timeline.step();
  dump(game);
}

bool is_playable(std::string_view input) {
  try {
    play(Recording(to_file(input, FileKind::replay), "the replay", FileKind::replay, most_state_bytes));
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace
}  // namespace fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::is_playable({reinterpret_cast<const char*>(data), size});
  return 0;
}
