// Turns a list of scenes into a program, with the common command line, a window and a headless mode.
#pragma once

#include <filesystem>

#include "muster/cluster/ranks.hpp"
#include "muster/runner/tool.hpp"
#include "muster/view/view.hpp"

namespace muster {

/// An option of one scene that stands for a text setting: `--map FILE` is `--set KEY="FILE"`.
struct FileOption {
  std::string flag;
  std::string key;
  std::string help;

  /// In lower case, with their dots. Such a file starts the scene when it is dropped on the window.
  std::vector<std::string> extensions = {};
  /// What else is set then, as by `--set`.
  std::vector<std::string> assignments = {};
};

/// An option of one scene that prints something about the configured scene, and exits.
struct Listing {
  std::string flag;
  std::string help;
  std::string (*text)(const Scene&);
};

/// A scene with its view, as a program offers it. Make one with `scene_entry`.
struct SceneEntry {
  /// On the command line, in lower case.
  std::string name;
  /// One line for the program's help.
  std::string summary;
  std::unique_ptr<Scene> (*make_scene)();
  std::unique_ptr<View> (*make_view)(const Scene&);
  /// Of the window, unless --size is given.
  PixelSize size = {};
  std::vector<FileOption> file_options = {};
  std::vector<Listing> listings = {};
  void (*check_assets)(const Scene&) = nullptr;
  /// Whether a dump needs the view, even when nothing is drawn.
  bool view_dumps = false;
  /// Whether the scene overrides Scene::match_outcome, so that `sweep` can play it.
  bool has_outcome = false;
  /// What players call it. By default, its name.
  std::string title = {};
};

/// Pairs a scene with its view. The view is constructed from the configured scene, which outlives it, or else
/// from nothing. If it has a static `check_assets(const SceneType&)`, that runs first, even when nothing will
/// be drawn, and may throw InputError.
template <std::derived_from<Scene> SceneType, std::derived_from<View> ViewType>
SceneEntry scene_entry(std::string name, std::string summary) {
  SceneEntry entry{std::move(name), std::move(summary),
                   []() -> std::unique_ptr<Scene> { return std::make_unique<SceneType>(); },
                   []([[maybe_unused]] const Scene& scene) -> std::unique_ptr<View> {
                     if constexpr (std::is_constructible_v<ViewType, const SceneType&>) {
                       return std::make_unique<ViewType>(static_cast<const SceneType&>(scene));
                     } else {
                       return std::make_unique<ViewType>();
                     }
                   }};
  if constexpr (requires { &ViewType::check_assets; }) {
    entry.check_assets = [](const Scene& scene) {
      ViewType::check_assets(static_cast<const SceneType&>(scene));
    };
  }
  entry.view_dumps = !std::is_same_v<decltype(&ViewType::dump), decltype(&View::dump)>;
  /// An override that is private cannot be named here, and counts too.
  entry.has_outcome = !requires {
    requires std::is_same_v<decltype(&SceneType::match_outcome), decltype(&Scene::match_outcome)>;
  };
  return entry;
}

/// A program's window, and which of the ready-made parts it has.
struct WindowFeatures {
  std::string title = {};  ///< By default, the program's name.

  /// These are called once, inside `run`, so a bad file gets its message. The font becomes the default one.
  std::function<Image()> icon = {};
  std::function<Font()> font = {};

  bool inspector = true;   ///< F1, and a replay's bar.
  bool quick_save = true;  ///< F5 and F9.
  bool menu = true;  ///< F10 opens the pause menu, as does loading a paused game. A view can open it even so.
  bool messages = true;  ///< The banner that shows `GameShell::message`.
  bool lobby =
      true;  ///< The panels of a network game that is not running. Without them the view gets the keys then.
  bool chat = true;  ///< In a running network game.
};

/// Actions that are in use together, so that no two may share a key. Each game has one, or several.
struct ActionGroup {
  std::string title;
  std::vector<InputAction> actions;
};

/// A language that the player can choose.
struct Translation {
  std::string code;  ///< Such as "de". The engine's own screens speak "en", "de" and "ru".
  std::string name;  ///< In that language.

  /// TOML with lines such as `"New game" = "Neues Spiel"`, for `Frame::translate`. It may have the engine's
  /// texts too.
  std::filesystem::path file = {};

  /// The same in memory, as from `muster_embed`.
  std::string_view texts = {};
};

/// What `run` runs. Its name starts its messages, and names its folder of saves.
struct Program {
  std::string name;
  std::string version;
  /// At least one.
  std::vector<SceneEntry> scenes;

  /// What runs when no scene is named, and what the games that it starts come back to. Without one, the first
  /// scene runs.
  std::optional<SceneEntry> launcher = {};

  /// Commands that play no scene. `run` adds `sweep` if a scene has an outcome.
  std::vector<Tool> tools = {};

  /// For sweeps under mpirun: link muster::mpi, and set this to `cluster::connect_mpi`.
  cluster::Connect connect_ranks = nullptr;

  WindowFeatures window = {};

  /// For the settings screen, which adds the standard ones for moving and for the engine's own keys.
  std::vector<ActionGroup> actions = {};

  /// The first is used where the system's language is not among them. With none, all is English.
  std::vector<Translation> languages = {};
};

/// Does what the command line says, reports any error, and returns the exit status: 0 when done, 2 for bad
/// arguments or a bad input file, and 1 for anything else.
int run(const Program& program, int argument_count, const char* const* arguments);

/// The saves of the program with this name, of every scene and slot, from the newest to the oldest.
std::vector<StoredSave> stored_saves(std::string_view program);

}  // namespace muster
