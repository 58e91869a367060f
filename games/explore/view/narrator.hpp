// Decides what the box of text shows: a conversation, news of a find, or what the player stands beside.
#pragma once

#include <deque>

#include "muster/ui/style.hpp"
#include "muster/view/view.hpp"

#include "explore/sim/terrain.hpp"

namespace explore {

struct Message {
  std::string title;
  std::string text;
  Color color = theme::accent;
  std::string footer = {};
};

inline std::string title_or(const tiles::Object& object, std::string_view fallback) {
  return object.name.empty() ? std::string(fallback) : object.name;
}

class Narrator {
 public:
  void after_tick(const World& world, EventLog events);

  // It shows from that game time for so many seconds.
  void announce(Message message, double from, double seconds);

  // A conversation also ends when the player walks away.
  bool is_talking() const { return !pages_.empty(); }
  void turn_page() { pages_.pop_front(); }

  // `signs` are indices of the current map's objects.
  std::optional<Message> message(const Frame& frame, std::span<const std::uint32_t> signs) const;

 private:
  void add_speech(const tiles::Object& person, Spoke::Line line);

  std::deque<Message> pages_;
  Message news_;
  double news_until_ = -1;
};

}  // namespace explore
