#include "host/runner/start.hpp"

namespace muster::running {

Start start_from_file(const Program& program, const std::string& path, FileKind kind) {
  auto recording = std::make_shared<const Recording>(Recording::read(path, kind));
  const Origin& origin = recording->origin();
  const auto entry = std::ranges::find(program.scenes, origin.scene, &SceneEntry::name);
  if (entry == program.scenes.end()) {
    throw InputError(path, "is of the scene " + in_quotes(origin.scene) + ", which this program lacks",
                     "open it with " + origin.program);
  }
  return {&*entry, settings_of(*recording), recording, kind};
}

Start start_from(const Program& program, const Launch& launch) {
  if (!launch.save) return {&find_scene(program, launch.scene), launch.settings};
  Start start = start_from_file(program, *launch.save, FileKind::save);
  start.settings.assignments = view_assignments_among(launch.settings.assignments, *start.entry);
  return start;
}

std::vector<std::string> view_assignments_among(std::vector<std::string> assignments,
                                                const SceneEntry& entry) {
  const std::unique_ptr<Scene> scene = entry.make_scene();
  std::erase_if(assignments, [&](const std::string& one) { return !sets_view(*scene, one); });
  return assignments;
}

const SceneEntry& find_scene(const Program& program, std::string_view name) {
  Choice names;
  for (const SceneEntry& entry : program.scenes) names.names.push_back(entry.name);
  std::size_t chosen = 0;
  names.read({Value{std::string(name), "the scene"}, ""}, chosen);
  return program.scenes[chosen];
}

std::unique_ptr<Scene> configured_scene(const Start& start) {
  std::unique_ptr<Scene> scene = start.entry->make_scene();
  // Settings from a later release may have keys that this one lacks, and the message should name the cause.
  if (start.recording)
    require_known_revision(*scene, start.recording->origin().revision, start.recording->source());
  configure(*scene, start.settings);
  if (start.entry->check_assets != nullptr && !start.settings.stored) start.entry->check_assets(*scene);
  return scene;
}

std::unique_ptr<Game> started_game(const Start& start, const Scene& scene, Executor& executor,
                                   SimulationOptions options) {
  if (!start.recording) return std::make_unique<Game>(scene, executor, options);
  auto game = std::make_unique<Game>(scene, executor, options, Game::Start::empty);
  if (start.kind == FileKind::save) load_save(*game, *start.recording);
  return game;
}

}  // namespace muster::running
