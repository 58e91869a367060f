#include "sandbox/view/arena.hpp"

#include "muster/draw/camera.hpp"

namespace sandbox {
namespace {

constexpr std::array pill_colors{Color::hex(0xff6b6b), Color::hex(0xffd166), Color::hex(0xf7f3e8),
                                 Color::hex(0x6ee7c8), Color::hex(0x7cc4ff), Color::hex(0xc9a0ff),
                                 Color::hex(0xff9f68), Color::hex(0xff9ecb)};

}  // namespace

Arena::Arena(const PillsScene& scene)
    : pill_(Model::with_levels(
          [&](int sides) { return capsule_mesh(scene.pills().radius, scene.pills().height, sides); })),
      wall_(box_mesh({1, 1, 1})),
      pill_radius_(scene.pills().radius) {}

StrategyCamera& Arena::camera(const Frame& frame) {
  if (!camera_) camera_.emplace(frame.world.singleton<Field>().area, frame.input.size, pill_.height());
  return *camera_;
}

void Arena::draw(const Frame& frame, DrawList& list) {
  const Box field = frame.world.singleton<Field>().area;
  list.camera = camera(frame).camera();
  list.ground = {field, Color::hex(0x35523c)};
  draw_walls(field, list);

  Instance* const pills = list.add_crowd(pill_, frame.world.count<Pill>()).data();
  frame.world.each(frame.executor, [this, pills, part = frame.between_ticks](Ordinal place, Entity pill,
                                                                             Position position, With<Pill>) {
    pills[place] = {.at = tween_.at(pill, position.at, part),
                    .color = pill_colors[pill.index % pill_colors.size()]};
  });
}

std::optional<Box> Arena::locate(const Frame& frame, const Camera& camera, Entity pill) const {
  const std::optional<Position> position = frame.world.find<Position>(pill);
  if (!position) return std::nullopt;
  return pixels_around(camera, frame.input.size, tween_.at(pill, position->at, frame.between_ticks),
                       pill_radius_, 0, pill_.height());
}

void Arena::draw_walls(Box field, DrawList& list) const {
  const Vec2 size = field.size();
  const float thickness = max(size.x, size.y) / 200;
  const float height = max(pill_.height() / 2, thickness);
  const Vec2 middle = field.centre();
  for (const float side : {-0.5F, 0.5F}) {
    const Color stone = Color::hex(0x8d97a3);
    list.props.push_back({.model = wall_,
                          .at = {middle.x + side * (size.x + thickness), 0, middle.y},
                          .scale = {thickness, height, size.y + 2 * thickness},
                          .color = stone});
    list.props.push_back({.model = wall_,
                          .at = {middle.x, 0, middle.y + side * (size.y + thickness)},
                          .scale = {size.x, height, thickness},
                          .color = stone});
  }
}

}  // namespace sandbox
