#include "host/runner/cli/game_setup.hpp"

#include "muster/core/files.hpp"
#include "muster/core/text.hpp"

#include "simulation/scene/script.hpp"

namespace muster::running {

GameSetup setup_from_file(const Program& program, const std::string& path, FileKind kind) {
  auto recording = std::make_shared<const Recording>(Recording::read(path, kind));
  const Origin& origin = recording->origin();
  const auto entry = std::ranges::find(program.scenes, origin.scene, &SceneEntry::name);
  if (entry == program.scenes.end()) {
    throw InputError(path, "is of the scene " + in_quotes(origin.scene) + ", which this program lacks",
                     "open it with " + origin.program);
  }
  return {&*entry, settings_of(*recording), recording, kind};
}

GameSetup setup_from(const Program& program, const Launch& launch) {
  if (!launch.save) return {&find_scene(program, launch.scene), launch.settings, {}, {}, launch.seed};
  GameSetup setup = setup_from_file(program, *launch.save, FileKind::save);
  setup.settings.assignments = view_assignments_among(launch.settings.assignments, *setup.entry);
  return setup;
}

std::vector<GameSetup> setups_for_file(const Program& program, const std::string& path) {
  const std::string extension = lower_case(std::filesystem::path(path).extension().string());
  if (extension == ".save") return {setup_from_file(program, path, FileKind::save)};
  if (extension == ".replay") return {setup_from_file(program, path, FileKind::replay)};
  std::vector<GameSetup> setups;
  for (const SceneEntry& entry : program.scenes) {
    for (const FileOption& option : entry.file_options) {
      if (std::ranges::count(option.extensions, extension) == 0) continue;
      setups.push_back({&entry, {.assignments = option.assignments}});
      setups.back().settings.assignments.push_back(option.key + '=' + in_quotes(path));
    }
  }
  return setups;
}

std::vector<std::string> view_assignments_among(std::vector<std::string> assignments,
                                                const SceneEntry& entry) {
  const std::unique_ptr<Scene> scene = entry.make_scene();
  std::erase_if(assignments, [&](const std::string& one) { return !sets_view(*scene, one); });
  return assignments;
}

const SceneEntry& find_scene(const Program& program, std::string_view name) {
  std::vector<std::string> names;
  names.reserve(program.scenes.size());
  for (const SceneEntry& entry : program.scenes) names.push_back(entry.name);
  return program.scenes[choose("the scene", name, names)];
}

std::unique_ptr<Scene> configured_scene(const GameSetup& setup) {
  std::unique_ptr<Scene> scene = setup.entry->make_scene();
  // Settings from a later release may have keys that this one lacks, and the message should name the cause.
  if (setup.recording)
    require_known_revision(*scene, setup.recording->origin().revision, setup.recording->source());
  configure(*scene, setup.settings);
  if (setup.entry->check_assets != nullptr && !setup.settings.stored) setup.entry->check_assets(*scene);
  return scene;
}

std::unique_ptr<Game> started_game(const GameSetup& setup, const Scene& scene, Executor& executor,
                                   SimulationOptions options) {
  if (!setup.recording) return std::make_unique<Game>(scene, executor, options);
  auto game = std::make_unique<Game>(scene, executor, options, Game::Start::empty);
  if (setup.kind == FileKind::save) load_save(*game, *setup.recording);
  return game;
}

std::string read_script(const std::optional<std::string>& path) {
  return path ? read_file(*path, max_script_bytes) : "";
}

}  // namespace muster::running
