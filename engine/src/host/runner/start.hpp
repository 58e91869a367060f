// What a game starts from: settings, a save or a replay.
#pragma once

#include "muster/playback/save.hpp"
#include "muster/runner/program.hpp"

namespace muster::running {

struct Start {
  const SceneEntry* entry = nullptr;
  SettingSources settings = {};
  std::shared_ptr<const Recording> recording = {};
  FileKind kind = FileKind::save;  ///< Of the recording.
};

/// Those that are the player's own, and so may go with a save or with a host's settings.
std::vector<std::string> view_assignments_among(std::vector<std::string> assignments,
                                                const SceneEntry& entry);

// These throw InputError.

Start start_from_file(const Program& program, const std::string& path, FileKind kind);
Start start_from(const Program& program, const Launch& launch);

/// In any letter case.
const SceneEntry& find_scene(const Program& program, std::string_view name);

std::unique_ptr<Scene> configured_scene(const Start& start);

/// It is left empty for a replay.
std::unique_ptr<Game> started_game(const Start& start, const Scene& scene, Executor& executor,
                                   SimulationOptions options);

}  // namespace muster::running
