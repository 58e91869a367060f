// Looks into a running game, edits it and moves it through time. Its bar also shows replays.
#pragma once

#include "host/tools/entity_page.hpp"
#include "host/tools/picking.hpp"
#include "host/tools/schedule_page.hpp"
#include "host/tools/time_bar.hpp"
#include "host/tools/world_page.hpp"

namespace muster::tools {

// In each frame: `control`, then TimeControl::seek and the ticks, then `draw`.
class Inspector {
 public:
  // Both must outlive it.
  Inspector(Game& game, Timeline& timeline) : time_control_(game, timeline) {}
  Inspector(const Inspector&) = delete;
  Inspector& operator=(const Inspector&) = delete;

  bool is_open() const { return open_; }

  // The entity that it shows, or none.
  Entity chosen() const { return open_ ? entity_page_.entity() : Entity{}; }

  // Whether it sets the game's speed in place of the view, and shows its time bar: while it is open or has
  // paused the game, in a replay, and in the past.
  bool has_time() const;
  float speed() const;

  // Returns what is left of the input for the game, which is valid until the next call. `running` says
  // whether the view wants time to pass.
  const Input& control(const Input& input, bool running);

  // The part of a window, from its top left corner, that it leaves free.
  PixelSize uncovered(PixelSize window) const;

  // Whether Esc was pressed to leave a replay.
  bool wants_to_leave() const { return leaving_; }

  TimeControl& time_control() { return time_control_; }

  // Call it with each tick's profile while it is open.
  void add_times(const Profile& profile) { schedule_page_->add(profile); }

  // Draws over everything, and answers clicks.
  void draw(const Input& input, Overlay& overlay, Locate locate);

 private:
  enum class Tab { world, entity, schedule };

  void open(bool running);
  void close();
  void read_keys(const Input& input);
  void withhold(const Input& input, bool all_keys);
  bool covers(Vec2 pixel, PixelSize size) const;
  void choose(Entity entity);
  void show_controls(Ui& ui);
  void show_panel(Ui& ui);
  void show_page(Page& page);

  TimeControl time_control_;
  FieldEditor editor_{time_control_};
  TimeBar bar_;
  WorldPage world_page_;
  EntityPage entity_page_;
  std::optional<SchedulePage> schedule_page_;  // made on first opening
  Tab tab_ = Tab::world;
  bool open_ = false;
  bool hidden_ = false;
  bool leaving_ = false;
  bool has_left_button_ = false;  // it went down on the inspector, and is not yet up
  Input for_game_;
};

}  // namespace muster::tools
