#include "forest/view/hud/hud.hpp"

#include <fmt/core.h>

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

std::string_view Hud::name_of(std::size_t type) const {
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

void Hud::portrait(Vec2 centre, std::size_t type, std::uint32_t team, bool dimmed) const {
  constexpr float side = 50;
  const int pixels = static_cast<int>(clamp(side * ui.scale(), 1, 256));
  ui.picture(centre, unit_renderer.unit_model(type).portrait(team, pixels),
             Color::hex(0xffffff).with_alpha(dimmed ? 110 : 255));
}

std::string clock_text(double seconds) {
  const auto whole = static_cast<std::int64_t>(std::max(seconds, 0.0));
  return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

}  // namespace forest
