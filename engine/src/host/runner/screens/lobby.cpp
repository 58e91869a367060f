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

void show_empty_seat(const Frame& frame, Ui& ui, std::uint32_t seat) {
  const std::string& bot = frame.party->seats[seat].bot;
  const auto captions = [&] {
    ui.row({.height = Ui::fill}, [&] {
      ui.label(bot.empty() ? frame.translate("Open") : frame.translate("Computer, {}", bot),
               {17, theme::faint}, Ui::fill);
      ui.label(frame.translate("Sit here"), {14, theme::faint});
    });
  };
  if (ui.card({.width = Ui::fill, .padding = Vec2{12, 4}}, {}, captions)) frame.party_controls->sit(seat);
}

// Returns whether the host has asked to remove them.
bool show_member(const Frame& frame, Ui& ui, const Peer& member) {
  const bool own = member.id == frame.party->self;
  bool removed = false;
  ui.row({.width = Ui::fill, .padding = Vec2{12, 4}, .background = theme::control_hovered, .radius = 6}, [&] {
    ui.label(member.name, {17, own ? theme::accent : theme::text, Align::left, true}, Ui::fill);
    if (member.id != 0 && member.seat)
      ui.label(frame.translate(member.ready ? "ready" : "not ready"),
               {14, member.ready ? theme::text : theme::warning});
    ui.label(member.id == 0 ? frame.translate("hosting") : fmt::format("{} ms", member.round_trip_ms),
             {14, theme::faint});
    if (frame.party->hosting && !own)
      removed = ui.button(frame.translate("Remove"), {.text_size = 14, .width = 78, .height = 26});
  });
  return removed;
}

void show_seats(const Frame& frame, Ui& ui, ListState& list) {
  const std::vector<LobbyRow> rows = lobby_rows(*frame.party);
  std::optional<std::uint32_t> removed;
  const auto show_cell = [&](const LobbyCell& cell) {
    if (cell.member != nullptr) {
      if (show_member(frame, ui, *cell.member)) removed = cell.member->id;
    } else if (cell.seat) {
      show_empty_seat(frame, ui, *cell.seat);
    } else {
      ui.label(frame.translate(cell.heading), {18, theme::text, Align::left, true}, Ui::fill);
    }
  };
  ui.list(list, {.rows = rows.size(), .row_height = 34, .gap = 6, .most_rows = 7},
          [&](std::size_t row) { std::ranges::for_each(rows[row], show_cell); });
  if (removed) frame.party_controls->remove(*removed);
}

void show_lobby_heading(const Frame& frame, Ui& ui) {
  ui.label(frame.translate("Lobby"), dialog_title);
  if (const std::string code = frame.party_controls->join_code(); !code.empty())
    ui.label(frame.translate("Join code: {}", code), {22, theme::text, Align::left, true});
  const std::string address = frame.party_controls->address();
  ui.label(
      address.find(':') == std::string::npos ? frame.translate("This machine, port {}", address) : address,
      {16, theme::faint, Align::right}, Ui::fill);
}

const char* lobby_advice(const Party& party, bool ready) {
  if (!party.hosting)
    return ready ? "Waiting for the host to start." : "Say that you are ready, and the host can start.";
  return party.all_ready() ? "The computer plays the seats that stay empty. Others can still join later."
                           : "Waiting for everyone to be ready.";
}

// Returns whether the last one was pressed, which starts the game or says who is ready.
bool show_lobby_buttons(const Frame& frame, Ui& ui, bool ready) {
  const Party& party = *frame.party;
  ButtonStyle style = lobby_button;
  if (ui.button(frame.translate("Leave"), style)) frame.requests.leave = true;
  style.enabled = party.own_seat().has_value();
  if (ui.button(frame.translate("Only watch"), style)) frame.party_controls->sit(std::nullopt);
  style.enabled = !party.hosting || party.all_ready();
  style.chosen = party.hosting ? style.enabled : !ready;
  return ui.button(frame.translate(party.hosting ? "Start" : ready ? "Wait for me" : "I am ready"), style);
}

}  // namespace

void show_lobby(const Frame& frame, LobbyState& state, Overlay& overlay) {
  const Party& party = *frame.party;
  const auto self = std::ranges::find(party.members, party.self, &Peer::id);
  const bool ready = self != party.members.end() && self->ready;
  bool go = state.menu.focus == 1 && frame.input.pressed(PadButton::south);
  if (frame.input.pressed(MenuKey::back)) frame.requests.leave = true;
  Ui ui = dialog_ui(frame.input, overlay);
  show_dialog(ui, state.menu, 820, [&] {
    ui.row({.gap = 24}, [&] { show_lobby_heading(frame, ui); });
    show_seats(frame, ui, state.seats);
    ui.column({.gap = 5}, [&] {
      if (party.chat.empty()) ui.label(frame.translate("Chat"), {15, theme::faint});
      go = state.chat.show_items(frame, ui, 4) || go;
    });
    ui.label(frame.translate(lobby_advice(party, ready)), {16, theme::faint});
    ui.row({.gap = 12, .align = Align::right}, [&] { go = show_lobby_buttons(frame, ui, ready) || go; });
  });
  if (go) party.hosting ? frame.party_controls->start() : frame.party_controls->set_ready(!ready);
}

bool show_disconnected(const Frame& frame, LobbyState& state, bool has_game, Overlay& overlay) {
  const char* title = has_game ? "The connection is lost" : "Joining";
  std::string words = frame.translate("Calling {} …", frame.party_controls->address());
  if (frame.party->phase == Party::Phase::over) {
    title = has_game ? "The game has stopped" : "Could not join";
    words = frame.translate(
        capitalised(frame.party_controls->failure().value_or("the host has ended the game")) + '.');
  }
  // With a game to lose, a key that was meant for its menu should not end it.
  if (frame.input.pressed(MenuKey::back) && !has_game) frame.requests.leave = true;
  bool save = false;
  Ui ui = dialog_ui(frame.input, overlay);
  show_dialog(ui, state.disconnected, 560, [&] {
    ui.label(frame.translate(title), dialog_title);
    ui.paragraph(words, {18, theme::text});
    ui.row({.gap = 12, .align = Align::right}, [&] {
      if (has_game && ui.button(frame.translate("Save the game"), lobby_button)) save = true;
      if (ui.button(frame.translate("Leave"), lobby_button)) frame.requests.leave = true;
    });
  });
  return save;
}

void show_awaited(const Frame& frame, Overlay& overlay) {
  std::vector<std::string_view> names;
  for (const Peer& member : frame.party->members) {
    if (member.awaited) names.push_back(member.name);
  }
  if (names.empty()) return;
  Ui ui = dialog_ui(frame.input, overlay);
  ui.panel(Anchor::centre, {.max_width = 820, .padding = Vec2{20, 12}}, [&] {
    ui.label(frame.translate("Waiting for {} …", fmt::to_string(fmt::join(names, ", "))),
             {20, theme::accent});
  });
}

}  // namespace muster::running
