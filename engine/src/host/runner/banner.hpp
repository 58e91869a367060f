// A message from the runner itself, over whatever the game shows.
#pragma once

#include "muster/ui/ui.hpp"

namespace muster::running {

class Banner {
 public:
  void say(std::string words) { show(std::move(words), theme::text, 2); }
  void warn(std::string words) { show(std::move(words), theme::warning, 10); }

  /// Adds to whatever has not been drawn yet.
  void inform(const std::string& words) { show(drawn_ ? words : words_ + ' ' + words, theme::text, 6); }

  void draw(const Input& input, Overlay& overlay);

 private:
  void show(std::string words, Color color, float seconds);

  std::string words_;
  Color color_;
  float seconds_left_ = 0;
  bool drawn_ = true;
};

}  // namespace muster::running
