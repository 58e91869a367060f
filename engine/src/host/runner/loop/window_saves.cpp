#include "host/runner/loop/window_saves.hpp"

#include "host/runner/storage/storage.hpp"

namespace muster::running {

std::string WindowSaves::store(Session& session, SaveSlot slot, const std::string& name) {
  std::string path;
  const auto write = [&] {
    RunningGame& game = session.game();
    path = session
               .store_save(slot,
                           save_label(name, game.title(), game.thumbnail_without_overlay(player_->renderer)))
               .string();
  };
  player_->shell.banner.attempt("The game could not be saved.", write, Banner::Reason::technical);
  player_->shell.forget_saves();
  return path;
}

void WindowSaves::quick_save(Session& session) {
  const std::string path = store(session, session.network() != nullptr ? SaveSlot::network : SaveSlot::quick);
  if (!path.empty()) player_->shell.banner.inform("Game saved.", "Saved to " + path);
}

void WindowSaves::save_as(Session& session, const std::string& name) {
  const std::string path = store(session, SaveSlot::named, name);
  if (!path.empty()) player_->shell.banner.inform("Game saved.", "Saved to " + path);
}

void WindowSaves::save_for_continue(Session& session) {
  session.game().return_from_past();
  const Game& game = session.game().game();
  if (session.network() == nullptr && session.game().replay() == nullptr && game.ticks_run() > 0 &&
      !game.finished() && session.game().requests().worth_keeping)
    store(session, SaveSlot::left);
}

void WindowSaves::quick_load(Session& session) {
  Banner& banner = player_->shell.banner;
  banner.attempt("That game cannot be opened.", [&] {
    RunningGame& game = session.game();
    const std::string& scene = game.entry().name;
    const std::filesystem::path path = stored_save_path(session.run().program.name, scene, SaveSlot::quick);
    if (!exists(path)) return banner.say("There is no quick save yet.");
    game.requests().next = Launch{scene, {.assignments = game.view_settings()}, path.string()};
  });
}

void WindowSaves::autosave(Session& session, float seconds) {
  collect_autosave(false);
  RunningGame& game = session.game();
  Network* network = session.network();
  // What follows a desync must not replace the saves from before it.
  if (network != nullptr && (network->host() == nullptr || network->failure())) return;
  if (seconds == 0 || !game.requests().worth_keeping || game.replay() != nullptr || game.game().in_past() ||
      game.game().finished() || !autosaver_.is_due_after(seconds, player_->shell.settings.autosave_seconds))
    return;
  // The name gives a network game its own three files.
  autosaver_.begin(game, session.run().program.name, network != nullptr ? "Network autosave" : "",
                   player_->renderer.read_thumbnail());
}

void WindowSaves::finish() {
  collect_autosave(true);
  autosaver_.restart();
}

void WindowSaves::collect_autosave(bool wait) {
  const auto collect = [&] {
    if (autosaver_.has_finished(wait)) player_->shell.forget_saves();
  };
  player_->shell.banner.attempt("The game could not be saved.", collect, Banner::Reason::technical);
}

}  // namespace muster::running
