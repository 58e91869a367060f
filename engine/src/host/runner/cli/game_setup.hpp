// Which game to start, and from what: settings, a save or a replay.
#pragma once

#include "muster/playback/save.hpp"
#include "muster/runner/program.hpp"

namespace muster::running {

struct GameSetup {
  const SceneEntry* entry = nullptr;
  SettingSources settings = {};
  std::shared_ptr<const Recording> recording = {};
  FileKind kind = FileKind::save;  // Of the recording.
  std::optional<std::uint64_t> seed = {};
};

// The assignments to the view's settings, which a player may make even in a loaded game or as a guest.
std::vector<std::string> view_assignments_among(std::vector<std::string> assignments,
                                                const SceneEntry& entry);

// The rest throw InputError.

GameSetup setup_from_file(const Program& program, const std::string& path, FileKind kind);
GameSetup setup_from(const Program& program, const Launch& launch);

// The games that a file may be meant for, going by its extension.
std::vector<GameSetup> setups_for_file(const Program& program, const std::string& path);

// In any letter case.
const SceneEntry& find_scene(const Program& program, std::string_view name);

std::unique_ptr<Scene> configured_scene(const GameSetup& setup);

// For a replay its world is left empty.
std::unique_ptr<Game> started_game(const GameSetup& setup, const Scene& scene, Executor& executor,
                                   SimulationOptions options);

// The text of the file that --script names. Empty without one.
std::string read_script(const std::optional<std::string>& path);

}  // namespace muster::running
