// A view: how a scene looks, which commands its keys and clicks stand for, and smooth motion between ticks.
// It never changes the world.
#pragma once

#include "muster/audio/sound.hpp"
#include "muster/draw/draw_list.hpp"
#include "muster/ecs/world.hpp"
#include "muster/input/input.hpp"
#include "muster/scene/game.hpp"
#include "muster/view/shell.hpp"

namespace muster {

/// A scene to start, by its name on the command line.
struct Launch {
  std::string scene;
  SettingSources settings = {};
  std::optional<std::string> save =
      {};  ///< The path of a save to go on from, which has its own scene and settings, but for the view's.
  std::optional<Meeting> meeting = {};
  bool record = false;                     ///< Whether a replay is written into the player's data folder.
  std::optional<std::uint64_t> seed = {};  ///< Without it, that of `--seed`, or a random one.
};

/// What a view asks of the loop that runs it. Each holds until it is changed. Without a window, only the
/// budget counts. The speed does not count in a replay, in the past, while the inspector is open, or for a
/// guest in a network game.
struct Requests {
  float speed = 1;                  ///< Game seconds in a real one. At 0 the game is paused.
  float frame_budget = 0.012F;      ///< The seconds of drawing that automatic detail aims to stay under.
  bool text_input = false;          ///< Whether Input::text is filled.
  bool worth_keeping = true;        ///< False for a demo, whose autosaves would replace the player's.
  bool leave = false;               ///< Ends the game: back to the launcher if it came from there.
  std::optional<Launch> next = {};  ///< Ends the game and starts this one.
  std::string warning = {};         ///< Is shown to the player once, and emptied.

  /// Plays the game's past from this tick, with a replay's bar, and is emptied. Esc brings back the present.
  /// It needs `Frame::first_watchable_tick`.
  std::optional<std::uint64_t> watch_from = {};
};

/// How fast the game has lately run.
struct Pace {
  float frames_per_second = 0;  ///< 0 without a window.
  float tick_ms = 0;
};

/// All that a view is given for one frame. Without a window, the input has only a size and a duration.
class Frame {
 public:
  Frame(Game& game, const Launch& started, const Input& player, Executor& threads, Requests& asked)
      : world(game.world()),
        launch(started),
        input(player),
        executor(threads),
        requests(asked),
        game_(&game) {}

  const World& world;
  const Launch& launch;
  const Input& input;
  Executor& executor;
  Requests& requests;
  Pace pace;
  float between_ticks = 1;  ///< Where the picture lies, from before the last tick (0) to after it (1).
  bool replaying = false;   ///< Whether this is a replay or the game's past, where commands are ignored.
  bool inspected = false;   ///< Whether the inspector is open. Menus should not hide the world then.
  bool altered = false;     ///< Whether the game has been loaded, rewound or edited, and so sets no records.

  /// How far back `Requests::watch_from` can go. Empty in a network game, without a window, and in a program
  /// that has turned its inspector off.
  std::optional<std::uint64_t> first_watchable_tick = {};

  /// Null unless this is a network game. A command then takes a while to be carried out, and only moves of
  /// the party's own seat are.
  const Party* party = nullptr;

  /// Null whenever `party` is.
  PartyControls* party_controls = nullptr;

  /// The settings, the saves and the ready-made menus. It is never null.
  GameShell* shell = &idle_shell();

  /// Short for `shell->translate`.
  std::string translate(std::string_view text, std::string_view filler = {}) const {
    return shell->translate(text, filler);
  }

  /// The part of the window, from its top left corner, that the inspector and its bar leave free.
  PixelSize uncovered = input.size;

  /// Queues a command for the next tick. One with a field that breaks its rule is refused at once.
  template <class T>
  void send(const T& command) const {
    try {
      if (!replaying) game_->send(command);
    } catch (const InputError& error) {
      game_->reject({game_->ticks_run(), T::name, error.what(), party ? party->own_seat() : std::nullopt});
    }
  }

  /// Whether the next tick has a command. A paused game can run for that tick, to show what it does.
  bool has_command_waiting() const {
    bool any = false;
    game_->each_command_due([&](const Command& /*command*/) { any = true; });
    return any;
  }

  /// Every command that the rules have refused so far.
  std::span<const Rejection> rejections() const { return game_->rejections(); }

  std::uint64_t seed() const { return world.singleton<Clock>().seed; }

  /// The game time that the picture shows.
  double seconds() const {
    return (static_cast<double>(game_->ticks_run()) - 1 + static_cast<double>(between_ticks)) /
           world.tick_rate();
  }

 private:
  static GameShell& idle_shell();

  Game* game_;
};

/// In each frame: `control`, then any number of ticks, then `draw` and `play_sounds`.
class View {
 public:
  virtual ~View() = default;

  /// Turns input into commands. It is not called without a window.
  virtual void control(const Frame& /*frame*/) {}

  /// Comes before the last tick of a frame, so that the view can remember where things were.
  virtual void before_tick(const World& /*world*/, Executor& /*executor*/) {}

  /// Comes after every tick.
  virtual void after_tick(const World& /*world*/, EventLog /*events*/) {}

  /// Comes when the world has been given another moment's state: on loading, rewinding and seeking. Whatever
  /// the view remembers of earlier ticks no longer holds.
  virtual void after_jump(const World& /*world*/) {}

  /// Comes before the first frame of a game that was saved while paused. Return true if the view has paused
  /// it. Otherwise the engine opens its own menu.
  virtual bool keep_paused() { return false; }

  /// Comes once when the player ends this game, by any menu, by starting another or by closing the window.
  virtual void on_leave(const Frame& /*frame*/) {}

  /// What a list of saves calls this game, if not `SceneEntry::title`.
  virtual std::string game_title() const { return {}; }

  /// Fills an empty list.
  virtual void draw(const Frame& frame, DrawList& list) = 0;

  /// The pixels that a living entity covers in the picture just drawn into `list`, if it has a place there.
  /// The inspector picks and marks by it. By default that is the `at` of a component named Position: on the
  /// ground, or by the list's `fit` if it is flat.
  virtual std::optional<Box> locate(const Frame& frame, const DrawList& list, Entity entity) const;

  /// Adds the sounds that start now to an empty list. It is not called without a window.
  virtual void play_sounds(const Frame& /*frame*/, SoundList& /*list*/) {}

  /// Adds keys to a dump, after the scene's, for what depends on the window. Nothing may have been drawn yet.
  virtual void dump(const Frame& /*frame*/, JsonWriter& /*json*/) const {}
};

/// Ears in the middle of what the camera shows, for `SoundList::listener`.
Listener listener_of(const Camera& camera, PixelSize size);

namespace detail {
/// The `at` of a living entity's component named Position.
std::optional<Vec2> position_of(const World& world, Entity entity);
}  // namespace detail

/// Remembers where entities were a tick ago, so that a view can draw them smoothly at any frame rate.
class Tween {
 public:
  /// Remembers the `at` field of each entity's `Position`. Call it from View::before_tick.
  template <Component Position>
  void remember(const World& world, Executor& executor) {
    before_.resize(world.storage().entities().slots());
    world.each(executor, [before = before_.data()](Entity entity, const Position& position) {
      before[entity.index] = {position.at, entity.generation};
    });
  }

  /// `part` of the way from the remembered place to `now`. An entity that is newer than the memory is at
  /// `now`.
  Vec2 at(Entity entity, Vec2 now, float part) const {
    if (entity.index >= before_.size() || before_[entity.index].generation != entity.generation) return now;
    return lerp(before_[entity.index].at, now, part);
  }

 private:
  struct Place {
    Vec2 at;
    std::uint32_t generation = 0;
  };

  std::vector<Place> before_;
};

}  // namespace muster
