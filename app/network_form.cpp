#include "app/network_form.hpp"

#include "muster/core/text.hpp"

#include "forest/sim/scene.hpp"
#include "sandbox/sim/siege/state.hpp"

namespace app {
namespace {

using namespace muster;

constexpr std::string_view usual_port = "7777";
constexpr TextStyle heading_style{22, theme::text, Align::left, true};
constexpr UiLayout form_column{.width = Ui::fill, .gap = 14};

// A control under a small label.
void labelled(Ui& ui, std::string_view label, Ui::Body control, float width = 0) {
  ui.column({.width = width, .gap = 7}, [&] {
    ui.label(label, {15, theme::faint});
    control();
  });
}

// Returns whether Enter was typed in it.
bool labelled_field(Ui& ui, std::string_view label, LineEdit& line, float width = 0, bool secret = false) {
  bool entered = false;
  labelled(
      ui, label, [&] { entered = ui.text_field(line, {.secret = secret, .text_size = 18}); }, width);
  return entered;
}

std::vector<std::string> counts_to(std::size_t most) {
  std::vector<std::string> counts;
  while (counts.size() < most) counts.push_back(std::to_string(counts.size() + 1));
  return counts;
}

}  // namespace

NetworkForm::NetworkForm() : port_(std::string(usual_port)) {
  forest::ForestScene scene;
  configure(scene, {});
  maps_ = scene.setup().maps;
  map_ = battle::find_id(maps_, scene.setup().map);
}

bool NetworkForm::show(const Frame& frame, Ui& ui) {
  const UiLayout panel{
      .width = 780, .gap = 28, .padding = Vec2{28, 20}, .background = theme::panel.with_alpha(245)};
  bool back = frame.input.pressed(Key::escape);
  const auto form = [&] {
    ui.label(is_siege() ? "Siege together" : "Happy Forest together", {32, theme::accent, Align::left, true});
    bool entered = false;
    ui.row({.gap = 44}, [&] {
      entered = labelled_field(ui, "Your name", name_, Ui::fill);
      entered = labelled_field(ui, "Password or join code", password_, Ui::fill, true) || entered;
    });
    ui.row({.gap = 44}, [&] {
      ui.column(form_column, [&] { show_hosting(frame, ui); });
      ui.column(form_column, [&] {
        show_joining(frame, ui, entered && !ui.measuring());
        ui.space();
        labelled(ui, "Game, the same for all", [&] { ui.choice(game_, {"Happy Forest", "Siege"}); });
        if (ui.button("Back", {.height = 40})) back = true;
      });
    });
  };
  ui.menu(menu_, [&] { ui.panel(Anchor::centre, panel, form); });
  return !back;
}

void NetworkForm::show_hosting(const Frame& frame, Ui& ui) {
  using namespace forest;
  ui.label("Host a match", heading_style);
  bool host = false;
  const auto choose_bots = [&] {
    if (ui.button("Computer, " + std::string(bot_names.at(bots_)), {.text_size = 15}))
      bots_ = bots_ % (bot_names.size() - 1) + 1;
  };
  ui.row({.gap = 12}, [&] {
    host = labelled_field(ui, "UDP port", port_, Ui::fill);
    if (!is_siege()) labelled(ui, "In empty seats", choose_bots, Ui::fill);
  });

  is_siege() ? show_siege_choices(ui) : show_forest_choices(ui);

  const bool has_password = !password_.text().empty();
  const std::string guests = has_password ? "those with the password"
                             : open_      ? "anyone"
                                          : "those with the join code";
  ui.column({}, [&] {
    if (ui.button("Host", {.chosen = true, .height = 42})) host = true;
    if (ui.button("Let in " + guests, {.enabled = !has_password, .text_size = 15, .height = 34}))
      open_ = !open_;
    ui.toggle("Record a replay:", record_, {.height = 40});
  });
  if (host) frame.requests.next = launch(Meeting::Role::host);
}

void NetworkForm::show_forest_choices(Ui& ui) {
  labelled(ui, "Players a team",
           [&] { ui.choice(team_size_, counts_to(forest::most_players / battle::team_count)); });
  labelled(ui, "Map",
           [&] { map_ = (map_ + maps_.size() + ui.stepper("", maps_[map_].name)) % maps_.size(); });
}

void NetworkForm::show_siege_choices(Ui& ui) {
  labelled(ui, "Defenders", [&] { ui.choice(defenders_, counts_to(sandbox::most_defenders)); });
  labelled(ui, "Level", [&] {
    ui.choice(level_, {sandbox::siege_level_names.begin(), sandbox::siege_level_names.end()});
  });
}

void NetworkForm::show_joining(const Frame& frame, Ui& ui, bool entered) {
  ui.label("Join a match", heading_style);
  entered = labelled_field(ui, "The host's address, as ADDRESS:PORT", address_) || entered;
  const bool addressed = !trimmed(address_.text()).empty();
  if (ui.button("Join", {.chosen = addressed, .enabled = addressed, .height = 42}) || (entered && addressed))
    frame.requests.next = launch(Meeting::Role::guest);
}

Launch NetworkForm::launch(Meeting::Role role) const {
  Launch launch{.scene = is_siege() ? "skirmish" : "forest", .record = record_};
  std::string place(trimmed((role == Meeting::Role::host ? port_ : address_).text()));
  if (role == Meeting::Role::host && is_siege()) {
    launch.settings.preset = "siege";
    launch.settings.assignments = {"siege.players=" + std::to_string(defenders_ + 1),
                                   "siege.level=" + in_quotes(sandbox::siege_level_names.at(level_))};
  } else if (role == Meeting::Role::host) {
    launch.settings.assignments = {"match.players=" + std::to_string(team_size_ + 1), "match.bots=['none']",
                                   "match.other_bots=" + in_quotes(forest::bot_names.at(bots_)),
                                   "match.map=" + in_quotes(maps_[map_].id)};
  } else if (place.find(':') == std::string::npos) {
    place += ':' + std::string(usual_port);
  }
  launch.meeting = {role,
                    place,
                    {.name = std::string(trimmed(name_.text())),
                     .password = password_.text(),
                     .open = open_ && role == Meeting::Role::host}};
  return launch;
}

}  // namespace app
