#include "forest/view/hud/hud.hpp"

#include <fmt/core.h>

#include "forest/sim/bots/forecast.hpp"

namespace forest {

std::optional<Vec2> Hud::on_screen(Vec2 ground, float height) const {
  const std::optional<Vec2> pixel =
      field_camera.camera().project({ground.x, height, ground.y}, frame.input.size);
  return pixel ? std::optional(*pixel / ui.scale()) : std::nullopt;
}

bool Hud::commands(std::uint32_t player) const {
  return match.players[player].bot == Bot::none &&
         (frame.party == nullptr || frame.party->own_seat() == player);
}

std::optional<std::uint32_t> Hud::own_team() const {
  std::array<bool, team_count> people{};
  for (std::uint32_t player = 0; player < match.players.size(); ++player)
    people[match.players[player].team] |= commands(player);
  return people[0] == people[1] ? std::nullopt : std::optional(people[0] ? 0U : 1U);
}

int Hud::edge(std::size_t type, std::size_t other) {
  const auto [known, is_new] = edges.try_emplace({type, other});
  // Armies grow, and range counts for more in a crowd.
  const float gold = clamp(60 * static_cast<float>(match.waves), 240, 1000);
  if (is_new) known->second = clear_edge(rules, type, other, gold);
  return known->second;
}

std::optional<std::size_t> Hud::pointed_enemy() const {
  const std::optional<PlayerCell>& cell = state.pointed.cell;
  const bool is_enemy =
      cell && state.player && match.players[cell->player].team != match.players[*state.player].team;
  return is_enemy ? state.pointed.type : std::nullopt;
}

std::string_view Hud::name_of(std::size_t type) const {
  if (type == rules.units.size()) return "Tree";
  const std::string& name = unit_renderer.unit_model(type).look().name;
  return name.empty() ? rules.units[type].basic.id : name;
}

std::string Hud::name_of_player(std::uint32_t player) const {
  const Bot bot = match.players[player].bot;
  if (bot != Bot::none) return fmt::format("Computer, {}", bot_names[static_cast<std::size_t>(bot)]);
  if (frame.party != nullptr && commands(player)) return "You";
  if (const Peer* member = frame.party != nullptr ? frame.party->at(player) : nullptr)
    return shortened(member->name, 170, {16});
  return frame.party == nullptr && std::ranges::count(match.players, Bot::none, &Player::bot) == 1
             ? "You"
             : fmt::format("Player {}", player + 1);
}

void Hud::portrait(Vec2 centre, float side, std::size_t type, std::uint32_t team, bool dimmed) const {
  if (ui.measuring()) return;
  const int pixels = static_cast<int>(clamp(side * ui.scale(), 1, 256));
  ui.picture(centre, unit_renderer.unit_model(type).portrait(team, pixels),
             Color::hex(0xffffff).with_alpha(dimmed ? 110 : 255));
}

void Hud::mark_edge(Vec2 centre, int edge) const {
  if (edge == 0) return;
  const auto up = static_cast<float>(edge);
  ui.circle(centre, 8, theme::panel.with_alpha(255));
  ui.polygon({centre + Vec2{-5.5F, 3.5F * up}, centre + Vec2{5.5F, 3.5F * up}, centre - Vec2{0, 6 * up}},
             edge > 0 ? good_color : theme::warning);
}

void Hud::beckon(Box box) const {
  const Color color = lerp(theme::accent, Color::hex(0xffffff), std::sin(state.seconds * 6));
  const std::array corners{box.low, Vec2{box.high.x, box.low.y}, box.high, Vec2{box.low.x, box.high.y},
                           box.low};
  for (std::size_t corner = 1; corner < corners.size(); ++corner)
    ui.line(corners[corner - 1], corners[corner], 4, color);
}

}  // namespace forest
