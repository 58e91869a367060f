#include "host/runner/lobby.hpp"

#include <fmt/core.h>
#include <fmt/ranges.h>

namespace muster::running {
namespace {

constexpr float lobby_width = 820;
constexpr float lobby_margin = 28;
constexpr float seat_pitch = 40;
constexpr std::size_t lobby_columns = 2;

/// A cell of the lobby: a heading, a seat, a spectator, or nothing.
struct LobbyCell {
  std::string heading = {};
  std::optional<std::uint32_t> seat = {};
  const Peer* member = nullptr;
};

using LobbyRow = std::array<LobbyCell, lobby_columns>;

/// The teams side by side, two at a time, and then the spectators.
std::vector<LobbyRow> lobby_rows(const Party& party) {
  std::vector<std::vector<LobbyCell>> teams;
  for (std::uint32_t seat = 0; seat < party.seats.size(); ++seat) {
    const std::string& name = party.seats[seat].team;
    auto team = std::ranges::find(teams, name, [](const auto& cells) { return cells.front().heading; });
    if (team == teams.end()) team = teams.insert(team, {{.heading = name}});
    team->push_back({.seat = seat, .member = party.at(seat)});
  }
  std::vector<LobbyRow> rows;
  for (std::size_t team = 0, top = 0; team < teams.size(); ++team) {
    if (team % lobby_columns == 0) top = rows.size();
    rows.resize(std::max(rows.size(), top + teams[team].size()));
    for (std::size_t place = 0; place < teams[team].size(); ++place)
      rows[top + place].at(team % lobby_columns) = teams[team][place];
  }
  std::size_t watching = 0;
  for (const Peer& member : party.members) {
    if (member.seat) continue;
    if (watching == 0) rows.push_back({{{.heading = "Watching"}}});
    if (watching % lobby_columns == 0) rows.emplace_back();
    rows.back().at(watching++ % lobby_columns).member = &member;
  }
  return rows;
}

void show_empty_seat(const Network& network, Ui& ui, Box box, std::uint32_t seat) {
  const std::string& bot = network.party().seats[seat].bot;
  if (ui.button(box, "")) network.session().sit(seat);
  ui.text(box.low + Vec2{12, 8}, bot.empty() ? "Open" : "Computer, " + bot, {17, theme::faint});
  ui.text({box.high.x - 12, box.low.y + 10}, "Sit here",
          {14, ui.hovered(box) ? theme::accent : theme::faint, Align::right});
}

/// Returns whether the host has asked to remove them.
bool show_member(const Party& party, Ui& ui, Box box, const Peer& member) {
  const bool own = member.id == party.self;
  const bool removable = party.hosting && !own;
  const TextStyle style{17, own ? theme::accent : theme::text, Align::left, true};
  const float right = box.high.x - (removable ? 92.F : 12.F);
  ui.rectangle(box, theme::control_hovered, 6);
  ui.text(box.low + Vec2{12, 8}, shortened(member.name, right - box.low.x - 80, style), style);
  ui.text({right, box.low.y + 10}, member.id == 0 ? "host" : fmt::format("{} ms", member.round_trip_ms),
          {14, theme::faint, Align::right});
  return removable &&
         ui.button({{right + 10, box.low.y + 4}, box.high - Vec2{4, 4}}, "Remove", {.text_size = 14});
}

Box lobby_panel(Ui& ui, Vec2 size, std::string_view title) {
  const Box panel = Box::around(ui.size() / 2, size);
  ui.panel(panel, theme::panel.with_alpha(248));
  ui.text(panel.low + Vec2{lobby_margin, 20}, title, {32, theme::accent, Align::left, true});
  return panel;
}

/// Counted from the right.
Box lobby_button(Box panel, float place) {
  return box_at(panel.high - Vec2{lobby_margin + 170 + 182 * place, 64}, {170, 42});
}

Lobby::Wish show_standstill(const Network& network, Ui& ui) {
  const bool over = network.party().phase == Party::Phase::over;
  const bool has_game = network.first_tick().has_value();
  std::string title = has_game ? "The connection is lost" : "Joining";
  std::string words = fmt::format("Calling {} …", network.address().text());
  if (over) {
    title = has_game ? "The game has stopped" : "Could not join";
    words = capitalised(network.failure().value_or("the host has ended the game")) + '.';
  }
  constexpr float width = 560;
  const TextStyle style{18, theme::text};
  const auto lines = static_cast<float>(wrap_text(words, width - 2 * lobby_margin, style).size());
  const Box panel = lobby_panel(ui, {width, 166 + 23 * lines}, title);
  ui.paragraph(panel.low + Vec2{lobby_margin, 76}, width - 2 * lobby_margin, words, style);
  if (ui.button(lobby_button(panel, 0), "Leave")) return Lobby::Wish::leave;
  return has_game && ui.button(lobby_button(panel, 1), "Save the game") ? Lobby::Wish::save
                                                                        : Lobby::Wish::none;
}

}  // namespace

bool Lobby::is_shown(const Network& network, const Game& game) {
  const Party::Phase phase = network.party().phase;
  return phase == Party::Phase::lobby || (phase != Party::Phase::playing && !game.finished());
}

Lobby::Wish Lobby::show(const Network& network, const Input& input, Overlay& overlay) {
  overlay.set_order(std::numeric_limits<float>::max());
  Ui ui(input, overlay);
  ui.rectangle({{}, ui.size()}, theme::panel.with_alpha(120));
  const Wish wish =
      network.party().phase == Party::Phase::lobby ? show_seats(network, ui) : show_standstill(network, ui);
  // With a game to lose, a key that was meant for its menu should not end it.
  const bool losing = network.first_tick() && network.party().phase != Party::Phase::lobby;
  return input.pressed(Key::escape) && !losing ? Wish::leave : wish;
}

Lobby::Wish Lobby::show_seats(const Network& network, Ui& ui) {
  constexpr std::size_t most_rows = 12;
  const Party& party = network.party();
  const std::vector<LobbyRow> rows = lobby_rows(party);
  const float height = seat_pitch * static_cast<float>(std::min(rows.size(), most_rows));
  const Box panel = lobby_panel(ui, {lobby_width, height + 190}, "Lobby");
  ui.text({panel.high.x - lobby_margin, panel.low.y + 32},
          network.address().host.empty()
              ? fmt::format("Others join at this machine's address, port {}.", network.address().port)
              : shortened(network.address().text(), 500, {16}),
          {16, theme::faint, Align::right});

  if (party.hosting && !network.host()->join_code().empty()) {
    ui.text(panel.low + Vec2{150, 28}, "Join code: " + network.host()->join_code(),
            {22, theme::text, Align::left, true});
  }

  const RowList::Shown shown =
      rows_.show(ui, box_at(panel.low + Vec2{lobby_margin, 64}, {lobby_width - 2 * lobby_margin, height + 1}),
                 rows.size(), seat_pitch);
  std::optional<std::uint32_t> removed;
  for (std::size_t row = shown.first; row < shown.end; ++row) {
    constexpr float gap = 20;
    const float width = (shown.box(row).size().x - gap) / lobby_columns;
    for (std::size_t column = 0; column < lobby_columns; ++column) {
      const LobbyCell& cell = rows[row].at(column);
      const Box box = box_at(shown.box(row).low + Vec2{(width + gap) * static_cast<float>(column), 0},
                             {width, seat_pitch - 6});
      if (cell.member != nullptr) {
        if (show_member(party, ui, box, *cell.member)) removed = cell.member->id;
      } else if (cell.seat) {
        show_empty_seat(network, ui, box, *cell.seat);
      } else {
        ui.text(box.low + Vec2{2, 12}, shortened(cell.heading, width, {18}),
                {18, theme::text, Align::left, true});
      }
    }
  }
  if (removed) network.host()->remove(*removed);

  ui.text({panel.low.x + lobby_margin, panel.high.y - 108},
          party.hosting ? "The computer plays the seats that stay empty. Others can still join later."
                        : "Waiting for the host to start.",
          {16, theme::faint});
  const float first = party.hosting ? 1 : 0;
  if (ui.button(lobby_button(panel, first), "Only watch", {.enabled = party.own_seat().has_value()}))
    network.session().sit(std::nullopt);
  if (party.hosting &&
      (ui.button(lobby_button(panel, 0), "Start", {.chosen = true}) || ui.input().pressed(Key::enter)))
    network.host()->start();
  return ui.button(lobby_button(panel, first + 1), "Leave") ? Wish::leave : Wish::none;
}

void show_awaited(const Party& party, const Input& input, Overlay& overlay) {
  std::vector<std::string_view> names;
  for (const Peer& member : party.members) {
    if (member.awaited) names.push_back(member.name);
  }
  if (names.empty()) return;
  overlay.set_order(std::numeric_limits<float>::max());
  Ui ui(input, overlay);
  const TextStyle style{20, theme::accent, Align::centre};
  const std::string words = shortened(fmt::format("Waiting for {} …", fmt::join(names, ", ")), 900, style);
  const Box box = Box::around(ui.size() / 2, {text_width(words, style) + 40, 48});
  ui.panel(box);
  ui.text({box.centre().x, box.low.y + 13}, words, style);
}

}  // namespace muster::running
