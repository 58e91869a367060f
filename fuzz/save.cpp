// Fuzzes loading a save. Only InputError may come of that, and a game that loads must save, load and play on.
#include "fuzz/input_format.hpp"
#include "fuzz/scenes.hpp"

namespace fuzz {
namespace {

void require_same_after_saving(const Game& game, const Origin& origin) {
  const Recording save(save_bytes(game, origin), "the second save", FileKind::save);
  const std::shared_ptr<const ConfiguredScene> configured = scene_for(save);
  InlineExecutor executor;
  Game again(*configured->scene, executor, {}, Game::Start::empty);
  load_save(again, save);
  if (again.world().hash() != game.world().hash()) throw std::logic_error("saving has changed the state");
}

void try_save(std::string_view input) {
  constexpr int ticks = 3;
  InlineExecutor executor;
  std::shared_ptr<const ConfiguredScene> configured;
  std::optional<Game> game;
  bool safe = false;
  try {
    const Recording save(to_file(input, FileKind::save), "the save", FileKind::save, most_state_bytes);
    configured = scene_for(save);
    game.emplace(*configured->scene, executor, SimulationOptions{}, Game::Start::empty);
    load_save(*game, save);
    safe = is_safe_to_play(*game, save);
  } catch (const InputError&) {
    return;
  }
  require_same_after_saving(*game, configured->origin);
  dump(*game);
  for (int tick = 0; safe && tick < ticks; ++tick) game->tick();
  dump(*game);
}

}  // namespace
}  // namespace fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::try_save({reinterpret_cast<const char*>(data), size});
  return 0;
}
