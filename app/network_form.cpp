#include "app/network_form.hpp"

#include "muster/core/text.hpp"

#include "forest/sim/scene.hpp"

namespace app {
namespace {

using namespace muster;

constexpr std::string_view usual_port = "7777";
constexpr float half_width = 340;
constexpr float field_height = 36;
constexpr TextStyle label_style{15, theme::faint};
constexpr TextStyle heading_style{22, theme::text, Align::left, true};

/// Draws a label, and returns the place of the control under it.
Box labelled(Ui& ui, Vec2 at, float width, std::string_view label) {
  ui.text(at, label, label_style);
  return box_at(at + Vec2{0, 22}, {width, field_height});
}

}  // namespace

NetworkForm::NetworkForm()
    : lines_{LineEdit(""), LineEdit(""), LineEdit(std::string(usual_port)), LineEdit("")} {
  forest::ForestScene scene;
  configure(scene, {});
  maps_ = scene.setup().maps;
  map_ = battle::find_id(maps_, scene.setup().map);
}

bool NetworkForm::show(const Frame& frame, Ui& ui) {
  const Input& input = frame.input;
  const bool entered = lines_.at(focus_).type(input.text);
  if (input.pressed(Key::tab)) {
    focus_ = (focus_ + (input.held(Key::shift) ? line_count - 1 : 1)) % line_count;
    lines_.at(focus_).select();
  }

  const Box panel = Box::around(ui.size() / 2, {2 * half_width + 100, 570});
  const Vec2 left = panel.low + Vec2{28, 20};
  const Vec2 right = left + Vec2{half_width + 44, 0};
  ui.panel(panel, theme::panel.with_alpha(245));
  ui.text(left, "Happy Forest together", {32, theme::accent, Align::left, true});
  show_line(ui, left + Vec2{0, 58}, half_width, name, "Your name");
  show_line(ui, right + Vec2{0, 58}, half_width, password, "Password or join code");

  if (show_hosting(ui, left + Vec2{0, 146}) || (entered && focus_ == port))
    frame.requests.next = launch(Meeting::Role::host);

  const bool has_password = !lines_[password].text().empty();
  const std::string guests = has_password ? "those with the password"
                             : open_      ? "anyone"
                                          : "those with the join code";
  if (ui.button(box_at(left + Vec2{0, 448}, {half_width, 34}), "Let in " + guests,
                {.enabled = !has_password, .text_size = 15}))
    open_ = !open_;

  ui.text(right + Vec2{0, 146}, "Join a match", heading_style);
  show_line(ui, right + Vec2{0, 182}, half_width, address, "The host's address, as ADDRESS:PORT");
  const bool addressed = !trimmed(lines_[address].text()).empty();
  if (ui.button(box_at(right + Vec2{0, 256}, {half_width, 42}), "Join",
                {.chosen = addressed, .enabled = addressed}) ||
      (entered && addressed && focus_ != port))
    frame.requests.next = launch(Meeting::Role::guest);

  if (ui.button(box_at(left + Vec2{0, 486}, {half_width, 40}),
                record_ ? "Record a replay: on" : "Record a replay: off"))
    record_ = !record_;
  return !ui.button(box_at(right + Vec2{0, 486}, {half_width, 40}), "Back") && !input.pressed(Key::escape);
}

void NetworkForm::show_line(Ui& ui, Vec2 at, float width, Line line, std::string_view label) {
  const Box box = labelled(ui, at, width, label);
  if (ui.clicked(box) && std::exchange(focus_, line) != line) lines_.at(line).select();
  lines_.at(line).show(ui, box, 18, {Align::left, focus_ == line, line == password});
}

bool NetworkForm::show_hosting(Ui& ui, Vec2 corner) {
  using namespace forest;
  constexpr std::uint32_t largest_team = most_players / team_count;
  constexpr float quarter = (half_width - 12) / 2;
  ui.text(corner, "Host a match", heading_style);
  show_line(ui, corner + Vec2{0, 36}, quarter, port, "UDP port");
  if (ui.button(labelled(ui, corner + Vec2{quarter + 12, 36}, quarter, "In empty seats"),
                "Computer, " + std::string(bot_names.at(bots_)), {.text_size = 15}))
    bots_ = bots_ % (bot_names.size() - 1) + 1;

  const Box sizes = labelled(ui, corner + Vec2{0, 108}, half_width, "Players a team");
  for (std::uint32_t size = 1; size <= largest_team; ++size) {
    constexpr float pitch = (half_width + 4) / largest_team;
    const Box box =
        box_at(sizes.low + Vec2{pitch * static_cast<float>(size - 1), 0}, {pitch - 4, field_height});
    if (ui.button(box, std::to_string(size), {.chosen = size == team_size_})) team_size_ = size;
  }
  if (ui.button(labelled(ui, corner + Vec2{0, 180}, half_width, "Map"), maps_[map_].name + "  ▶"))
    map_ = (map_ + 1) % maps_.size();
  return ui.button(box_at(corner + Vec2{0, 256}, {half_width, 42}), "Host", {.chosen = true});
}

Launch NetworkForm::launch(Meeting::Role role) const {
  Launch launch{.scene = "forest", .record = record_};
  std::string place(trimmed(lines_.at(role == Meeting::Role::host ? port : address).text()));
  if (role == Meeting::Role::host) {
    launch.settings.assignments = {"match.players=" + std::to_string(team_size_), "match.bots=['none']",
                                   "match.other_bots=" + in_quotes(forest::bot_names.at(bots_)),
                                   "match.map=" + in_quotes(maps_[map_].id)};
  } else if (place.find(':') == std::string::npos) {
    place += ':' + std::string(usual_port);
  }
  launch.meeting = {role,
                    place,
                    {.name = std::string(trimmed(lines_[name].text())),
                     .password = lines_[password].text(),
                     .open = open_ && role == Meeting::Role::host}};
  return launch;
}

}  // namespace app
