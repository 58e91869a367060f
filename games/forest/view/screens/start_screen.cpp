// The screen before a match.
#include <fmt/core.h>
#include <fmt/ranges.h>

#include "forest/view/hud/tutorial.hpp"
#include "forest/view/screens/screens.hpp"

namespace forest {
namespace {

constexpr std::uint32_t largest_team = most_players / team_count;
constexpr std::array opponent_hints{"Both teams are played from this mouse.",
                                    "It buys at random, and hoards its gold.",
                                    "It answers your grid about half of the time.",
                                    "It waits to see your grid, answers all of it, and rebuilds."};

void show_map(Hud& hud) {
  Ui& ui = hud.ui;
  std::size_t& chosen = hud.state.next_match.map;
  const std::vector<Map>& maps = hud.setup.maps;
  chosen = (chosen + maps.size() + ui.stepper("Map", title_of(maps[chosen]))) % maps.size();
  const Box box = ui.item(0, 130);
  ui.label(maps[chosen].about, {15, theme::faint, Align::centre});
  if (ui.measuring()) return;
  Setup setup = hud.setup;
  setup.map = maps[chosen].id;
  const FieldLayout layout(setup);
  ui.rectangle(box, Color::hex(0x24452b), 8);
  MapSketch(layout, box.grown(-10)).draw(ui, layout);
}

void show_players(Hud& hud) {
  Ui& ui = hud.ui;
  MatchChoice& choice = hud.state.next_match;
  if (choice.opponent != Bot::none) {
    std::size_t level = static_cast<std::size_t>(choice.opponent) - 1;
    if (ui.choice(level, {"Easy", "Normal", "Hard"})) choice.opponent = static_cast<Bot>(level + 1);
  }
  ui.label(opponent_hints.at(static_cast<std::size_t>(choice.opponent)), {15, theme::faint, Align::centre});
  const std::string size = choice.team_size == 1 || choice.opponent == Bot::none
                               ? std::to_string(choice.team_size)
                               : fmt::format("{}, with computers", choice.team_size);
  choice.team_size =
      (choice.team_size + largest_team - 1 + ui.stepper("Players a side", size)) % largest_team + 1;
  if (bool teach = !was_taught(hud.frame); ui.toggle("Lessons", teach))
    teach ? forget_tutorial(hud.frame) : end_tutorial(hud.frame, hud.state);
}

}  // namespace

MatchChoice choice_of(const Setup& setup) {
  MatchChoice choice{find_id(setup.maps, setup.map), Bot::none, setup.team_size};
  for (std::uint32_t player = 0; player < setup.team_size * team_count; ++player) {
    if (setup.bot_of(player) != Bot::none) choice.opponent = setup.bot_of(player);
  }
  return choice;
}

MatchChoice remembered_choice(const GameShell& shell, const Setup& setup) {
  MatchChoice choice = choice_of(setup);
  if (const std::size_t map = find_id(setup.maps, shell.remembered("forest.map")); map < setup.maps.size())
    choice.map = map;
  if (choice.opponent != Bot::none) choice.opponent = Bot::easy;
  for (const Bot level : {Bot::normal, Bot::hard}) {
    if (choice.opponent != Bot::none &&
        shell.remembered("forest.opponent") == bot_names.at(static_cast<std::size_t>(level)))
      choice.opponent = level;
  }
  for (std::uint32_t size = 1; size <= largest_team; ++size) {
    if (shell.remembered("forest.players") == std::to_string(size)) choice.team_size = size;
  }
  return choice;
}

std::string commit_choice(GameShell& shell, const Setup& setup, const MatchChoice& choice) {
  const std::string_view level = bot_names.at(static_cast<std::size_t>(choice.opponent));
  const std::string& map = setup.maps[choice.map].id;
  if (choice.opponent != Bot::none) {
    shell.remember("forest.map", map);
    shell.remember("forest.opponent", level);
    shell.remember("forest.players", std::to_string(choice.team_size));
  }
  // People keep their seats, and the computer has the rest.
  std::vector<std::string_view> bots(std::size_t{std::min(choice.team_size, setup.team_size)} * team_count);
  for (std::uint32_t player = 0; player < bots.size(); ++player)
    bots[player] = setup.bot_of(player) == Bot::none ? "none" : level;
  return fmt::format("match={{players={}, bots=['{}'], other_bots='{}', map={}}}", choice.team_size,
                     fmt::join(bots, "', '"), level, in_quotes(map));
}

void show_start_screen(Hud& hud) {
  Ui& ui = hud.ui;
  ui.panel(
      Anchor::centre,
      {.width = 520, .gap = 9, .padding = Vec2{28, 20}, .background = theme::panel.with_alpha(245)}, [&] {
        ui.label("Happy Forest", {36, theme::accent, Align::centre, true});
        ui.label("Build an army that answers theirs, and fell their tree.", {15, theme::text, Align::centre});
        if (ui.button("Start the match", {.chosen = true, .text_size = 20, .height = 44}))
          hud.state.restart = true;
        show_map(hud);
        show_players(hud);
        if (!ui.button("Back")) return;
        if (hud.state.preferences.start_screen) hud.frame.requests.leave = true;
        hud.state.open(Dialog::none);
      });
}

}  // namespace forest
