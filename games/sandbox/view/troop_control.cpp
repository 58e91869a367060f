#include "sandbox/view/troop_control.hpp"

#include "sandbox/view/actions.hpp"

namespace sandbox {
namespace {

constexpr Color selection_color = Color::hex(0x9dff8a);
constexpr float order_mark_seconds = 0.6F;

}  // namespace

void TroopControl::control(const Frame& frame, const Input& input, const Camera& camera, const Ground& ground,
                           std::uint32_t team) {
  constexpr float chest_height = 0.8F;
  selection_.update(input, frame.world, [&](Selection::Offer offer) {
    frame.world.each([&](Entity unit, Position position, Team own, With<Unit>) {
      if (own.number != team) return;
      if (const auto pixel = camera.project(
              {position.at.x, ground.height_at(position.at) + chest_height, position.at.y}, input.size))
        offer(unit, *pixel);
    });
  });
  if (selection_.entities().empty()) return;

  const std::optional<Vec2> place =
      input.pressed(Button::right) ? ground.under(camera, input.mouse, input.size) : std::nullopt;
  if (!place && !input.pressed(actions::stand)) return;
  Order order{.team = team, .units = EntityList(selection_.entities()), .mode = OrderMode::hold};
  if (frame.party != nullptr) order.player = frame.party->own_seat();
  if (place) {
    order.to = sent_to_ = clamp(*place, frame.world.singleton<Field>().area);
    order.mode = input.held(Key::control) ? OrderMode::move : OrderMode::attack;
    mark_seconds_ = order_mark_seconds;
  }
  frame.send(order);
}

void TroopControl::draw(const Frame& frame, UnitRenderer& renderer, const Tween& tween, DrawList& list) {
  constexpr std::size_t most_marked = 3000;
  const std::span<const Entity> units = selection_.entities();
  for (std::size_t number = 0; number < units.size(); number += units.size() / most_marked + 1) {
    const std::optional<Position> position = frame.world.find<Position>(units[number]);
    if (!position) continue;
    const float width = renderer.unit_model(frame.world.get<Unit>(units[number]).type).width();
    list.decals.push_back({tween.at(units[number], position->at, frame.between_ticks), 0.95F * width,
                           selection_color, 0.25F * width});
  }
  selection_.draw(list.overlay, selection_color);
  mark_seconds_ -= frame.input.seconds;
  if (mark_seconds_ > 0) list.decals.push_back({sent_to_, 0.5F + 4 * mark_seconds_, selection_color, 0.25F});
}

}  // namespace sandbox
