#include "host/runner/screens/lobby.hpp"

#include <fmt/core.h>
#include <fmt/ranges.h>

namespace muster::running {
namespace {

constexpr ButtonStyle lobby_button{.width = 170, .height = 42};
constexpr std::size_t lobby_columns = 2;

// A cell of the lobby: a heading, a seat, a spectator, or nothing.
struct LobbyCell {
  std::string heading = {};
  std::optional<std::uint32_t> seat = {};
  const Peer* member = nullptr;
};

using LobbyRow = std::array<LobbyCell, lobby_columns>;

// The teams side by side, two at a time, and then the spectators.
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

void show_empty_seat(Ui& ui, const Network& network, std::uint32_t seat) {
  const std::string& bot = network.party().seats[seat].bot;
  const auto captions = [&] {
    ui.row({.height = Ui::fill}, [&] {
      ui.label(bot.empty() ? "Open" : "Computer, " + bot, {17, theme::faint}, Ui::fill);
      ui.label("Sit here", {14, theme::faint});
    });
  };
  if (ui.card({.width = Ui::fill, .padding = Vec2{12, 4}}, {}, captions)) network.lockstep().sit(seat);
}

// Returns whether the host has asked to remove them.
bool show_member(Ui& ui, const Party& party, const Peer& member) {
  const bool own = member.id == party.self;
  bool removed = false;
  ui.row({.width = Ui::fill, .padding = Vec2{12, 4}, .background = theme::control_hovered, .radius = 6}, [&] {
    ui.label(member.name, {17, own ? theme::accent : theme::text, Align::left, true}, Ui::fill);
    ui.label(member.id == 0 ? "host" : fmt::format("{} ms", member.round_trip_ms), {14, theme::faint});
    if (party.hosting && !own) removed = ui.button("Remove", {.text_size = 14, .width = 78, .height = 26});
  });
  return removed;
}

void show_seats(Ui& ui, const Network& network, ListState& list) {
  const std::vector<LobbyRow> rows = lobby_rows(network.party());
  std::optional<std::uint32_t> removed;
  const auto show_cell = [&](const LobbyCell& cell) {
    if (cell.member != nullptr) {
      if (show_member(ui, network.party(), *cell.member)) removed = cell.member->id;
    } else if (cell.seat) {
      show_empty_seat(ui, network, *cell.seat);
    } else {
      ui.label(cell.heading, {18, theme::text, Align::left, true}, Ui::fill);
    }
  };
  ui.list(list, {.rows = rows.size(), .row_height = 34, .gap = 6},
          [&](std::size_t row) { std::ranges::for_each(rows[row], show_cell); });
  if (removed) network.host()->remove(*removed);
}

void show_lobby_heading(Ui& ui, const Network& network) {
  ui.label("Lobby", {32, theme::accent, Align::left, true});
  if (network.host() != nullptr && !network.host()->join_code().empty())
    ui.label("Join code: " + network.host()->join_code(), {22, theme::text, Align::left, true});
  const net::Address& address = network.address();
  ui.label(address.host.empty() ? fmt::format("Others join at this machine's address, port {}.", address.port)
                                : address.text(),
           {16, theme::faint, Align::right}, Ui::fill);
}

// Dims the game, and declares a panel in the middle of the window.
void show_dialog(Ui& ui, float width, Ui::Body body) {
  ui.set_order(std::numeric_limits<float>::max());
  ui.rectangle(ui.window(), theme::panel.with_alpha(120));
  ui.panel(Anchor::centre,
           {.width = width, .gap = 18, .padding = Vec2{28, 22}, .background = theme::panel.with_alpha(248)},
           body);
}

}  // namespace

LobbyChoice show_lobby(const Network& network, ListState& seats, const Input& input, Overlay& overlay) {
  const Party& party = network.party();
  bool leave = input.pressed(Key::escape);
  bool start = party.hosting && input.pressed(Key::enter);
  Ui ui(input, overlay);
  show_dialog(ui, 820, [&] {
    ui.row({.gap = 24}, [&] { show_lobby_heading(ui, network); });
    show_seats(ui, network, seats);
    ui.label(party.hosting ? "The computer plays the seats that stay empty. Others can still join later."
                           : "Waiting for the host to start.",
             {16, theme::faint});
    ui.row({.gap = 12, .align = Align::right}, [&] {
      if (ui.button("Leave", lobby_button)) leave = true;
      if (ui.button("Only watch", {.enabled = party.own_seat().has_value(), .width = 170, .height = 42}))
        network.lockstep().sit(std::nullopt);
      if (party.hosting && ui.button("Start", {.chosen = true, .width = 170, .height = 42})) start = true;
    });
  });
  if (start) network.host()->start();
  return leave ? LobbyChoice::leave : LobbyChoice::none;
}

LobbyChoice show_disconnected(const Network& network, const Input& input, Overlay& overlay) {
  const bool has_game = network.first_tick().has_value();
  std::string title = has_game ? "The connection is lost" : "Joining";
  std::string words = fmt::format("Calling {} …", network.address().text());
  if (network.party().phase == Party::Phase::over) {
    title = has_game ? "The game has stopped" : "Could not join";
    words = capitalised(network.failure().value_or("the host has ended the game")) + '.';
  }
  // With a game to lose, a key that was meant for its menu should not end it.
  LobbyChoice choice = input.pressed(Key::escape) && !has_game ? LobbyChoice::leave : LobbyChoice::none;
  Ui ui(input, overlay);
  show_dialog(ui, 560, [&] {
    ui.label(title, {32, theme::accent, Align::left, true});
    ui.paragraph(words, {18, theme::text});
    ui.row({.gap = 12, .align = Align::right}, [&] {
      if (has_game && ui.button("Save the game", lobby_button)) choice = LobbyChoice::save;
      if (ui.button("Leave", lobby_button)) choice = LobbyChoice::leave;
    });
  });
  return choice;
}

void show_awaited(const Party& party, const Input& input, Overlay& overlay) {
  std::vector<std::string_view> names;
  for (const Peer& member : party.members) {
    if (member.awaited) names.push_back(member.name);
  }
  if (names.empty()) return;
  overlay.set_order(std::numeric_limits<float>::max());
  Ui ui(input, overlay);
  ui.panel(Anchor::centre, {.max_width = 940, .padding = Vec2{20, 12}}, [&] {
    ui.label(fmt::format("Waiting for {} …", fmt::join(names, ", ")), {20, theme::accent});
  });
}

}  // namespace muster::running
