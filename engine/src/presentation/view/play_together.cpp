#include "muster/view/play_together.hpp"

#include "muster/core/text.hpp"

namespace muster {
namespace {

constexpr TextStyle form_heading{22, theme::text, Align::left, true};
constexpr UiLayout form_column{.width = Ui::fill, .gap = 12};

// Returns whether Enter was typed in it.
bool labelled_field(Ui& ui, std::string_view label, LineEdit& line, float width = 0, bool secret = false) {
  bool entered = false;
  show_labelled(
      ui, label, [&] { entered = ui.text_field(line, {.secret = secret, .text_size = 18}); }, width);
  return entered;
}

void show_switch(const Frame& frame, Ui& ui, std::string_view caption, bool& on) {
  ui.toggle(frame.translate(caption), on, {.text_size = 15, .height = 32}, frame.translate("yes"),
            frame.translate("no"));
}

}  // namespace

void show_labelled(Ui& ui, std::string_view label, Ui::Body control, float width) {
  ui.column({.width = width, .gap = 7}, [&] {
    ui.label(label, {15, theme::faint});
    control();
  });
}

bool PlayTogetherForm::show(const Frame& frame, Ui& ui, const Launch& game, Ui::Body choices) {
  const UiLayout panel{
      .width = 820, .gap = 18, .padding = Vec2{28, 20}, .background = theme::panel.with_alpha(245)};
  bool back = frame.input.pressed(MenuKey::back);
  if (searching_) listed_games_ = frame.shell->local_games();
  const auto form = [&] {
    ui.label(frame.translate("Play together"), {32, theme::accent, Align::left, true});
    bool entered = false;
    ui.row({.gap = 44}, [&] {
      entered = labelled_field(ui, frame.translate("Your name"), name_, Ui::fill);
      entered =
          labelled_field(ui, frame.translate("Password or join code"), password_, Ui::fill, true) || entered;
    });
    ui.row({.gap = 44}, [&] {
      ui.column(form_column, [&] { show_hosting(frame, ui, game, choices); });
      ui.column(form_column, [&] {
        show_joining(frame, ui, game.scene, entered && !ui.measuring());
        show_listed_games(frame, ui);
        ui.space();
        if (ui.button(frame.translate("Back"), {.height = 40})) back = true;
      });
    });
  };
  ui.menu(menu_, [&] { ui.panel(Anchor::centre, panel, form); });
  frame.requests.text_input = !back;
  searching_ = searching_ && !back;
  return !back;
}

void PlayTogetherForm::show_hosting(const Frame& frame, Ui& ui, const Launch& game, Ui::Body choices) {
  ui.label(frame.translate("Host a game"), form_heading);
  bool host = labelled_field(ui, frame.translate("UDP port"), port_);
  choices();
  const bool has_password = !password_.text().empty();
  const char* guests = has_password ? "Let in those with the password"
                       : open_      ? "Let in anyone"
                                    : "Let in those with the join code";
  ui.column({.gap = 6}, [&] {
    if (ui.button(frame.translate("Host"), {.chosen = true, .height = 42})) host = true;
    if (ui.button(frame.translate(guests), {.enabled = !has_password, .text_size = 15, .height = 32}))
      open_ = !open_;
    show_switch(frame, ui, "List it on the local network:", listed_);
    show_switch(frame, ui, "Record a replay:", record_);
  });
  if (host) meet(frame, game, Meeting::Role::host, port_.text());
}

void PlayTogetherForm::show_joining(const Frame& frame, Ui& ui, const std::string& scene, bool entered) {
  ui.label(frame.translate("Join a game"), form_heading);
  entered = labelled_field(ui, frame.translate("The host's address, as ADDRESS:PORT"), address_) || entered;
  const std::string address(trimmed(address_.text()));
  const bool given = !address.empty();
  if (ui.button(frame.translate("Join"), {.chosen = given, .enabled = given, .height = 42}) ||
      (entered && given))
    meet(frame, {scene}, Meeting::Role::guest,
         address.find(':') == std::string::npos ? address + ":7777" : address);
}

void PlayTogetherForm::show_listed_games(const Frame& frame, Ui& ui) {
  if (ui.button(frame.translate(searching_ ? "Looking on the local network …" : "Look on the local network"),
                {.text_size = 15}))
    searching_ = !searching_;
  const std::size_t rows = searching_ ? listed_games_.size() : 0;
  ui.list(list_, {.rows = rows, .row_height = 46, .gap = 4, .height = 146}, [&](std::size_t row) {
    const ListedGame& game = listed_games_[row];
    const bool locked = game.needs_password && password_.text().empty();
    const auto lines = [&] {
      ui.row({}, [&] {
        ui.label(game.host_name, {17, theme::text}, Ui::fill);
        ui.label(game.title + "  " + std::to_string(game.players) + '/' + std::to_string(game.seats),
                 {15, theme::text});
      });
      ui.label(locked
                   ? frame.translate("Type its join code or password above.")
                   : frame.translate(game.started ? "Under way, at {}" : "In the lobby, at {}", game.address),
               {13, theme::faint});
    };
    if (ui.card({.width = Ui::fill, .gap = 4, .padding = Vec2{12, 0}}, {.enabled = !locked}, lines))
      meet(frame, {game.scene}, Meeting::Role::guest, game.address);
  });
}

void PlayTogetherForm::meet(const Frame& frame, Launch launch, Meeting::Role role,
                            std::string_view address) const {
  const bool hosts = role == Meeting::Role::host;
  launch.record = record_;
  launch.meeting = {role,
                    std::string(trimmed(address)),
                    {.name = std::string(trimmed(name_.text())),
                     .password = password_.text(),
                     .open = open_ && hosts,
                     .listed = listed_ && hosts}};
  frame.requests.next = std::move(launch);
}

}  // namespace muster
