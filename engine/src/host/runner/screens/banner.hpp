// A message from the runner itself, over whatever the game shows.
#pragma once

#include "muster/core/function_ref.hpp"
#include "muster/view/shell.hpp"

namespace muster::running {

class Banner {
 public:
  Banner(std::string program, const GameShell& shell) : program_(std::move(program)), shell_(&shell) {}

  // Briefly, and only in the window.
  void say(std::string_view words);

  // These also go to standard error. `inform` adds to whatever has not been drawn yet. With `details`, those
  // go there instead.
  void inform(const std::string& words, const std::string& details = {});
  void warn(const std::string& words);

  // Whether a player can do something about the reason for a failure. It always goes to standard error.
  enum class Reason { shown, technical };

  // Does the work. If that throws, it warns with `failure`, and the game goes on.
  void attempt(std::string_view failure, FunctionRef<void()> work, Reason reason = Reason::shown);

  // Empty once its time has passed.
  std::string_view words() const { return seconds_left_ > 0 ? words_ : std::string_view(); }

  void pass(float seconds);
  void draw(const Input& input, Overlay& overlay) const;

 private:
  void show(std::string words, Color color, float seconds);

  std::string program_;
  const GameShell* shell_;
  std::string words_;
  Color color_;
  float seconds_left_ = 0;
  bool drawn_ = true;
};

}  // namespace muster::running
