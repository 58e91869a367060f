// A message from the runner itself, over whatever the game shows.
#pragma once

#include "muster/core/function_ref.hpp"
#include "muster/draw/overlay.hpp"
#include "muster/input/input.hpp"

namespace muster::running {

class Banner {
 public:
  explicit Banner(std::string program) : program_(std::move(program)) {}

  // Briefly, and only in the window.
  void say(std::string words);

  // These also go to standard error. `inform` adds to whatever has not been drawn yet.
  void inform(const std::string& words);
  void warn(const std::string& words);

  // Does the work. If that throws, it warns with `failure` and the reason, and the game goes on.
  void attempt(std::string_view failure, FunctionRef<void()> work);

  void draw(const Input& input, Overlay& overlay);

 private:
  void show(std::string words, Color color, float seconds);

  std::string program_;
  std::string words_;
  Color color_;
  float seconds_left_ = 0;
  bool drawn_ = true;
};

}  // namespace muster::running
