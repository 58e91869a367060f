#include "simulation/ecs/float_search.hpp"

namespace muster::detail {
namespace {

template <class Float>
std::size_t count_within(double limit, const std::byte* next, std::size_t count) {
  std::size_t within = 0;
  while (within < count && std::abs(static_cast<double>(take<Float>(next))) <= limit) ++within;
  return within;
}

/// How many of these numbers come before the first that is beyond the limit.
std::size_t count_within(double limit, NumberType type, const std::byte* first, std::size_t count) {
  if (type == NumberType::f32) return count_within<float>(limit, first, count);
  return type == NumberType::f64 ? count_within<double>(limit, first, count) : count;
}

/// It spares a walk through a long list of words, say. A type may hold lists of itself, so the depth is
/// bounded.
bool may_hold_floats(const Shape& shape, int depth = 8) {
  if (shape.kind == Shape::Kind::number)
    return shape.number == NumberType::f32 || shape.number == NumberType::f64;
  if (depth == 0) return true;
  if (shape.kind == Shape::Kind::list) return may_hold_floats(shape.element(), depth - 1);
  return std::ranges::any_of(
      shape.members, [&](const Shape::Member& member) { return may_hold_floats(member.shape(), depth - 1); });
}

/// The path inside a value, with a dot before each step.
std::optional<std::string> path_beyond(double limit, const Shape& shape, const std::byte* value) {
  if (shape.kind == Shape::Kind::number && count_within(limit, shape.number, value, 1) == 0) return "";
  for (const Shape::Member& member : shape.members) {
    if (const auto path = path_beyond(limit, member.shape(), value + member.offset))
      return '.' + std::string(member.name) + *path;
  }
  if (shape.kind != Shape::Kind::list || !may_hold_floats(shape)) return std::nullopt;
  const Shape& element = shape.element();
  const auto [start, count] = shape.elements(value);
  const auto* first = static_cast<const std::byte*>(start);
  const bool numbers = element.kind == Shape::Kind::number;
  for (std::size_t index = numbers ? count_within(limit, element.number, first, count) : 0; index < count;
       ++index) {
    if (const auto path = path_beyond(limit, element, first + index * element.size))
      return '.' + std::to_string(index) + *path;
  }
  return std::nullopt;
}

std::optional<FloatPlace> search_buffers(double limit, const Rows& rows, const ComponentInfo& tag) {
  for (const auto& [info, value] : rows.archetype->singletons().entries()) {
    if (info->id != tag.attachment) continue;
    const Shape& by_index = info->shape().members.front().shape();
    const auto* buffers = static_cast<const std::byte*>(by_index.elements(value.get()).first);
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
      const Entity entity = rows.entity(row);
      const Shape& buffer = by_index.element();
      if (const auto path = path_beyond(limit, buffer, buffers + entity.index * buffer.size))
        return FloatPlace{entity, std::string(info->name) + *path};
    }
  }
  return std::nullopt;
}

std::optional<FloatPlace> search_component(double limit, const Rows& rows, const ComponentInfo& component) {
  if (component.attachment != 0) return search_buffers(limit, rows, component);
  for (const ComponentInfo::Field& field : component.fields) {
    if (field.type != NumberType::f32 && field.type != NumberType::f64) continue;
    const std::byte* column = field.at(rows.columns_of(component.id), 0);
    const std::size_t width = field.width();
    const std::size_t run = field.column.size == field.size ? rows.end - rows.begin : 1;
    for (std::size_t row = rows.begin; row < rows.end; row += run) {
      const std::size_t good = count_within(limit, field.type, column + row * field.column.size, run * width);
      if (good == run * width) continue;
      return FloatPlace{rows.entity(row + good / width),
                        std::string(component.name) + '.' + field.name +
                            (width > 1 ? '.' + std::to_string(good % width) : "")};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<FloatPlace> find_float_beyond(double limit, const Rows& rows, TypeId component) {
  const Signature& signature = rows.archetype->signature();
  const auto found = std::ranges::find(signature, component, &ComponentInfo::id);
  return found != signature.end() ? search_component(limit, rows, **found) : std::nullopt;
}

std::optional<FloatPlace> find_float_beyond(double limit, const World& world,
                                            FunctionRef<bool(TypeId)> wanted) {
  for (const Archetype* archetype : world.storage().archetypes()) {
    for (const ComponentInfo* component : archetype->signature()) {
      for (std::uint32_t chunk = 0; chunk < archetype->chunk_count() && wanted(component->id); ++chunk) {
        if (auto place = search_component(limit, archetype->rows_of(chunk), *component)) return place;
      }
    }
  }
  for (const auto& [info, value] : world.singletons().entries()) {
    if (!info->is_state() || info->attachment != nullptr || !wanted(info->id)) continue;
    if (const auto path = path_beyond(limit, info->shape(), static_cast<const std::byte*>(value.get())))
      return FloatPlace{{}, std::string(info->name) + *path};
  }
  return std::nullopt;
}

}  // namespace muster::detail
