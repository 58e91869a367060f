#include "muster/view/view.hpp"

namespace muster {
namespace {

std::optional<float> coordinate_of(const World& world, Entity entity, std::string_view name) {
  const detail::Storage& storage = world.storage();
  for (const detail::ComponentInfo* component : storage.archetype_of(entity).signature()) {
    if (component->name != "Position") continue;
    const auto field = std::ranges::find(component->fields, name, &detail::ComponentInfo::Field::name);
    if (field == component->fields.end()) break;
    const detail::Cell cell = storage.find(entity, component->id);
    float value = 0;
    convert_numbers(field->type, field->at(cell.columns, cell.row), NumberType::f32, &value, 1);
    return value;
  }
  return std::nullopt;
}

}  // namespace

GameShell& Frame::idle_shell() {
  thread_local GameShell shell;
  return shell;
}

std::optional<Vec2> detail::position_of(const World& world, Entity entity) {
  const std::optional<float> x = coordinate_of(world, entity, "at.x");
  const std::optional<float> y = coordinate_of(world, entity, "at.y");
  return x && y ? std::optional(Vec2{*x, *y}) : std::nullopt;
}

std::optional<Box> View::locate(const Frame& frame, const DrawList& list, Entity entity) const {
  const std::optional<Vec2> at = detail::position_of(frame.world, entity);
  if (!at) return std::nullopt;
  if (!list.has_scene()) return Box::around(list.fit.to_pixels(*at), {16, 16});
  return pixels_around(list.camera, frame.input.size, *at, 0.5F, list.ground.height_at(*at),
                       list.ground.height_at(*at) + 1);
}

Listener listener_of(const Camera& camera, PixelSize size) {
  return {camera.target,
          camera.distance * size.extent().x / 2 / camera.focal_length(size),
          {camera.right().x, camera.right().z}};
}

}  // namespace muster
