// A message from the runner itself, over whatever the game shows.
#pragma once

#include "muster/view/ui.hpp"

namespace muster::running {

class Banner {
 public:
  void say(std::string words) { show(std::move(words), theme::text, 2); }
  void inform(std::string words) { show(std::move(words), theme::text, 5); }
  void warn(std::string words) { show(std::move(words), theme::warning, 10); }

  void draw(const Input& input, Overlay& overlay);

 private:
  void show(std::string words, Color color, float seconds);

  std::string words_;
  Color color_;
  float seconds_left_ = 0;
};

}  // namespace muster::running
