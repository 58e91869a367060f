#include "sandbox/view/troop_control.hpp"

namespace sandbox {
namespace {

constexpr Color selection_color = Color::hex(0x9dff8a);
constexpr float order_mark_seconds = 0.6F;

}  // namespace

void TroopControl::control(const Frame& frame, const Input& input, const Camera& camera, std::uint32_t team) {
  constexpr float chest_height = 0.8F;
  selection_.update(input, frame.world, [&](Selection::Offer offer) {
    frame.world.each([&](Entity unit, Position position, Team own, With<Unit>) {
      if (own.number != team) return;
      if (const auto pixel = camera.project({position.at.x, chest_height, position.at.y}, input.size))
        offer(unit, *pixel);
    });
  });
  if (selection_.entities().empty()) return;

  const std::optional<Vec2> ground =
      input.pressed(Button::right) ? camera.ground_at(input.mouse, input.size) : std::nullopt;
  if (!ground && !input.pressed(Key::t)) return;
  Order order{.team = team, .units = EntityList(selection_.entities()), .mode = OrderMode::hold};
  if (frame.party != nullptr) order.player = frame.party->own_seat();
  if (ground) {
    order.to = sent_to_ = clamp(*ground, frame.world.singleton<Field>().area);
    order.mode = input.held(Key::control) ? OrderMode::move : OrderMode::attack;
    mark_seconds_ = order_mark_seconds;
  }
  frame.send(order);
}

void TroopControl::draw(const Frame& frame, const Tween& tween, DrawList& list) {
  constexpr std::size_t most_marked = 1500;
  constexpr float head_height = 2.1F;
  const std::span<const Entity> units = selection_.entities();
  for (std::size_t number = 0; number < units.size(); number += units.size() / most_marked + 1) {
    const std::optional<Position> position = frame.world.find<Position>(units[number]);
    if (!position) continue;
    const Vec2 at = tween.at(units[number], position->at, frame.between_ticks);
    if (const auto pixel = list.camera.project({at.x, head_height, at.y}, frame.input.size))
      list.overlay.add_circle(*pixel, 2.5F, selection_color);
  }
  selection_.draw(list.overlay, selection_color);
  mark_seconds_ -= frame.input.seconds;
  if (mark_seconds_ > 0)
    draw_ground_circle(list, frame.input.size, sent_to_, 0.5F + 4 * mark_seconds_, 2, selection_color);
}

void draw_ground_circle(DrawList& list, PixelSize size, Vec2 centre, float radius, float width, Color color) {
  const int sides = radius > 8 ? 48 : 14;
  const auto corner = [&](int number) {
    const float angle = 2 * pi * static_cast<float>(number) / static_cast<float>(sides);
    return list.camera.project({centre.x + radius * std::cos(angle), 0, centre.y + radius * std::sin(angle)},
                               size);
  };
  for (int side = 0; side < sides; ++side) {
    if (const auto from = corner(side), to = corner(side + 1); from && to)
      list.overlay.add_line(*from, *to, width, color);
  }
}

}  // namespace sandbox
