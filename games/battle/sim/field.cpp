#include "battle/sim/field.hpp"

#include <numeric>

namespace battle {

Box FieldSettings::area() const {
  if (walls.empty()) return Box::around({}, size);
  return std::accumulate(walls.begin(), walls.end(), walls.front(), enclosing);
}

void describe(Form& form, FieldSettings& field) {
  form.field("field.size", field.size, Pair{{0.25, 1e6}}, "The x and z extent, centred on the origin.");
  form.field("field.walls", field.walls, ListOf{Corners{coordinate}, 0, 1000},
             "Boxes [x0, z0, x1, z1]. When there are any, the field is their joint bounding box.");
}

float distance_to_line(std::span<const Vec2> line, Vec2 point) {
  float least = distance_squared(point, line.front());
  for (std::size_t index = 1; index < line.size(); ++index) {
    const Vec2 from = line[index - 1];
    const Vec2 way = line[index] - from;
    const float part = clamp(dot(point - from, way) / max(length_squared(way), 1e-6F), 0, 1);
    least = min(least, distance_squared(point, from + way * part));
  }
  return std::sqrt(least);
}

void examine_field(StateCheck& state, Box area) {
  StateCheck::require(state.singleton<Field>().area == area, "the field is not that of the settings");
  state.every<Speed>([](Speed speed) { return speed.value >= 0 && speed.value <= 1e6F; });
}

Refusal check_room(const World& world, std::size_t count) {
  if (world.count() + count <= crowd_limit) return {};
  return "the field holds at most " + std::to_string(crowd_limit) + " pills and units";
}

}  // namespace battle
