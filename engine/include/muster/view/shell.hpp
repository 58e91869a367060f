// The program around a game, as its view can use it: the player's settings and saves, the ready-made menus,
// and the controls of a network game.
#pragma once

#include <filesystem>

#include "muster/draw/draw_list.hpp"
#include "muster/persist/recording.hpp"
#include "muster/scene/seats.hpp"

namespace muster {

/// What the settings screen shows. A change takes effect at the end of the frame, and is remembered.
struct PlayerSettings {
  bool full_screen = false;
  float interface_scale = 1;  ///< From 0.5 to 1.5.
  bool vsync = true;
  int frame_cap = 250;  ///< The most frames a second, from 10 to 250.
  Detail detail = Detail::automatic;
  float music_volume = 1;  ///< From 0 to 1.
  float effects_volume = 1;
  std::string language = {};   ///< A code among `Program::languages`. Empty is the system's.
  int autosave_seconds = 120;  ///< Of play, between two autosaves. At 0 there are none.
  InputBindings bindings = {};
  std::map<std::string, std::string, std::less<>> choices = {};  ///< Set them by `GameShell::remember`.

  friend bool operator==(const PlayerSettings&, const PlayerSettings&) = default;
};

/// Why a save in the player's data folder was written.
enum class SaveSlot {
  quick,      // By F5, for F9.
  left,       // On leaving a game that was started from the launcher.
  network,    // By F5 in a network game.
  automatic,  // Each game has three of these, and the oldest is replaced.
  named,      // By `GameShell::save`.
};

/// A save in the player's data folder. Open it through `Launch::save`.
struct StoredSave {
  std::filesystem::path path;
  std::string scene;
  SaveSlot slot = SaveSlot::quick;
  std::filesystem::file_time_type written = {};

  // Only `GameShell::saves` fills these.
  std::string name = {};  ///< That the player gave it, or else what its slot is called.
  std::string game = {};  ///< Its title.
  std::string date = {};  ///< In local time, such as "2026-03-09 17:05".
  std::optional<Picture> picture = {};
};

class Ui;
struct UiLayout;

/// A button with a save's picture, game, name and date. It is 72 units high.
bool show_save_card(Ui& ui, const StoredSave& save, UiLayout layout);

/// Without a window it does nothing, and has the usual settings.
class GameShell {
 public:
  /// The ready-made menus. While one is open the view gets no keys, and a local game stands still.
  enum class Menu { pause, settings, save, load, quit };

  virtual ~GameShell() = default;

  PlayerSettings settings;

  /// Keeps a choice for the next run, such as the last map played, under a key such as "forest.map". An empty
  /// value forgets it, and so does one that is not a line of UTF-8 within `longest_choice` bytes.
  void remember(std::string_view key, std::string_view value);
  static constexpr std::size_t longest_choice = 16'384;

  /// Empty if there is none. Players can edit the file, so expect any text.
  std::string remembered(std::string_view key) const;

  /// Opens a menu, and says whether any is open.
  virtual void open(Menu /*menu*/) {}
  virtual bool has_menu_open() const { return false; }

  /// Saves the game at the end of this frame. It replaces this scene's save of that name, if there is one.
  virtual void save(const std::string& /*name*/) {}

  /// Of every scene, from the newest to the oldest. It is cheap to ask in every frame. The list holds until
  /// the next.
  virtual std::span<const StoredSave> saves() { return {}; }
  virtual void remove(const StoredSave& /*save*/) {}

  /// The games that hosts have listed on the local network. The program listens only while this is asked in
  /// every frame.
  virtual std::vector<ListedGame> local_games() { return {}; }

  /// Of the window.
  virtual void set_title(const std::string& /*title*/) {}

  /// What the engine is telling the player just now, such as "Game saved.", or nothing.
  virtual std::string_view message() const { return {}; }

  /// The code of the language in force.
  virtual std::string_view language() const { return "en"; }

  /// The text in that language, if it has a translation. `filler` then takes the place of a "{}".
  std::string translate(std::string_view text, std::string_view filler = {}) const;

 protected:
  virtual std::string_view translation_of(std::string_view text) const { return text; }
};

/// What a lobby and a chat can do. `Frame::party` shows the results.
class PartyControls {
 public:
  virtual ~PartyControls() = default;

  /// In the lobby: moves to a free seat or, with none, only watches.
  virtual void sit(std::optional<std::uint32_t> seat) = 0;

  /// For a guest in the lobby.
  virtual void set_ready(bool ready) = 0;

  /// For the host: starts the game if `Party::all_ready`, and removes the guest with that `Peer::id`.
  virtual void start() = 0;
  virtual void remove(std::uint32_t guest) = 0;

  /// Sends a line of chat. One that is empty, too long or not plain UTF-8 is dropped.
  virtual void say(std::string_view text) = 0;

  /// For the host to show: what guests must type as their password, or nothing.
  virtual std::string join_code() const = 0;

  /// "ADDRESS:PORT", or only the port for a host that listens everywhere.
  virtual std::string address() const = 0;

  /// Why the game is over for a guest, unless that was someone's choice. For a host, that it has seen a
  /// desync.
  virtual std::optional<std::string> failure() const = 0;
};

}  // namespace muster
