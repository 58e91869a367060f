#include "host/runner/loop/player_window.hpp"

namespace muster::running {

PlayerWindow::PlayerWindow(const RunContext& run)
    : shell(run.program, Window::preferred_languages()),
      window({.title = shell.title, .size = run.options.size}),
      renderer(window, run.options.detail),
      title_(shell.title) {
  if (run.program.window.icon) window.set_icon(run.program.window.icon());
  // --detail holds until the player changes that setting.
  if (run.options.detail != Detail::automatic) applied_.detail = shell.settings.detail;
  end_frame(0);
}

Input PlayerWindow::poll() {
  Input input = window.poll();
  input.bindings = &applied_.bindings;
  input.interface_scale = applied_.interface_scale;
  return input;
}

void PlayerWindow::end_frame(float seconds) {
  shell.end_frame(seconds);
  if (shell.title != title_) window.set_title(title_ = shell.title);
  const PlayerSettings& now = shell.settings;
  if (now == applied_) return;
  if (now.full_screen != applied_.full_screen) window.set_full_screen(now.full_screen);
  if (now.vsync != applied_.vsync) window.set_vsync(now.vsync);
  if (now.detail != applied_.detail) renderer.set_detail(now.detail);
  // Squared, since equal steps then sound about equal.
  speaker.set_volumes(now.music_volume * now.music_volume, now.effects_volume * now.effects_volume);
  applied_ = now;
}

}  // namespace muster::running
