#include "fuzz/scenes.hpp"

#include "explore/sim/scene.hpp"
#include "forest/sim/scene.hpp"
#include "sandbox/sim/skirmish/scene.hpp"
#include "wordfire/sim/scene.hpp"

namespace fuzz {

std::unique_ptr<Scene> make_scene(std::string_view name) {
  if (name == "pills") return std::make_unique<sandbox::PillsScene>();
  if (name == "skirmish") return std::make_unique<sandbox::SkirmishScene>();
  if (name == "forest") return std::make_unique<forest::ForestScene>();
  if (name == "typing") return std::make_unique<wordfire::TypingScene>();
  if (name == "explore") return std::make_unique<explore::ExploreScene>();
  return nullptr;
}

std::shared_ptr<const ConfiguredScene> scene_for(const Recording& recording) {
  constexpr std::size_t most_kept = 256;
  static std::map<std::pair<std::string, std::string>, std::shared_ptr<const ConfiguredScene>> kept;
  const Origin& then = recording.origin();
  std::unique_ptr<Scene> scene = make_scene(then.scene);
  if (!scene) throw InputError(recording.source(), "is of no known scene", "use another");
  require_known_revision(*scene, then.revision, recording.source());
  if (const auto found = kept.find({then.scene, then.settings}); found != kept.end()) return found->second;

  configure(*scene, settings_of(recording));
  Origin origin = origin_of(*scene, then.scene, "fuzz");
  if (kept.size() == most_kept) kept.clear();
  return kept[{then.scene, then.settings}] =
             std::make_shared<const ConfiguredScene>(ConfiguredScene{std::move(scene), std::move(origin)});
}

bool is_safe_to_play(const Game& game, const Recording& recording) {
  constexpr std::int64_t most_spawned = 1000;
  std::int64_t spawned = 0;
  for (const Recording::Line& line : recording.commands()) {
    const Command command = read_command(game, recording, line);
    if (command.reads_files && !game.in_past()) return false;
    const Value fields = parse_json(command.text(), "a command");
    if (const Value* count = fields.find("count")) spawned += *count->as<std::int64_t>();
  }
  return spawned <= most_spawned;
}

void dump(const Game& game) {
  JsonWriter json([](std::string_view /*text*/) {});
  game.dump(json);
}

}  // namespace fuzz
