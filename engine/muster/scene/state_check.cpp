#include "muster/scene/state_check.hpp"

#include <fmt/core.h>

#include "muster/schedule/call.hpp"

namespace muster {
namespace {

template <class Float>
std::size_t count_bearable(std::span<const std::byte> bytes) {
  std::size_t count = 0;
  for (const std::byte* next = bytes.data(); count < bytes.size() / sizeof(Float); ++count) {
    if (!(std::abs(detail::take<Float>(next)) <= static_cast<Float>(StateCheck::largest_number))) break;
  }
  return count;
}

/// How many of the bytes come before the first number that is not bearable.
std::size_t bearable_bytes(NumberType type, std::span<const std::byte> bytes) {
  if (type == NumberType::f32) return count_bearable<float>(bytes) * sizeof(float);
  return type == NumberType::f64 ? count_bearable<double>(bytes) * sizeof(double) : bytes.size();
}

bool are_bearable(const detail::Shape& shape, const void* first, std::size_t count) {
  using Kind = detail::Shape::Kind;
  const std::span bytes(static_cast<const std::byte*>(first), count * shape.size);
  if (shape.kind == Kind::number) return bearable_bytes(shape.number, bytes) == bytes.size();
  for (std::size_t index = 0; index < count; ++index) {
    const std::byte* value = &bytes[index * shape.size];
    for (const detail::Shape::Member& member : shape.members) {
      if (!are_bearable(member.shape(), value + member.offset, 1)) return false;
    }
    if (shape.kind != Kind::list) continue;
    const detail::Shape::Elements elements = shape.elements(value);
    if (!are_bearable(shape.element(), elements.first, elements.count)) return false;
  }
  return true;
}

const detail::Archetype& archetype_of(const World& world, Entity entity) {
  return world.storage().archetype(world.storage().entities().locate(entity).archetype);
}

Refusal failure_in(FunctionRef<void()> check) {
  try {
    check();
    return {};
  } catch (const Misuse& failure) {
    return failure.what();
  }
}

}  // namespace

Refusal StateCheck::run(const World& world, FunctionRef<void(StateCheck&)> examine) {
  return failure_in([&] {
    StateCheck check(world, {});
    check.singleton<Clock>();
    check.check_floats();
    examine(check);
    check.check_for_strangers();
  });
}

Refusal StateCheck::run_for(Entity edited, const World& world, FunctionRef<void(StateCheck&)> examine) {
  return failure_in([&] {
    require(world.alive(edited), "the entity is not alive");
    StateCheck check(world, edited);
    check.check_floats_of(edited);
    examine(check);
  });
}

void StateCheck::require(bool holds, std::string_view problem) {
  if (!holds) misuse({problem});
}

void StateCheck::require_readable(std::string_view what, FunctionRef<void(Form&)> declare) {
  try {
    const Value written = Form::write(declare);
    Form::read({written, ""}, declare);
  } catch (const InputError& error) {
    misuse({what, " are not allowed (", error.what(), ")"});
  } catch (const std::out_of_range&) {
    misuse({what, " hold a choice that there is not"});
  }
}

void StateCheck::for_each_with(TypeId component, FunctionRef<void(Entity)> visit) const {
  if (only_) {
    if (archetype_of(*world_, only_).has(component)) visit(only_);
    return;
  }
  for (const detail::Archetype* archetype : world_->storage().archetypes()) {
    if (!archetype->has(component)) continue;
    for (std::uint32_t row = 0; row < archetype->size(); ++row) visit(archetype->entity(row));
  }
}

void StateCheck::refuse_value(Entity entity, std::string_view name) {
  misuse({fmt::format("the {} of entity {} is out of range", name, entity.index)});
}

void StateCheck::check_floats() const {
  for (const detail::Archetype* archetype : world_->storage().archetypes()) {
    for (const detail::ComponentInfo* component : archetype->signature()) {
      for (const detail::ComponentInfo::Field& field : component->fields) {
        std::size_t passed = 0;
        archetype->for_each_run(archetype->offset_of(component->id), field, [&](std::span<std::byte> values) {
          const std::size_t good = bearable_bytes(field.type, values);
          passed += good;
          if (good == values.size()) return;
          refuse_value(archetype->entity(static_cast<std::uint32_t>(passed / field.size)),
                       fmt::format("{}.{}", component->name, field.name));
        });
      }
    }
  }
  for (const auto& [info, value] : world_->singletons().entries()) {
    if (info->is_state() && !are_bearable(info->shape(), value.get(), 1))
      misuse({"a number in ", info->name, " is out of range"});
  }
}

void StateCheck::check_floats_of(Entity entity) const {
  for (const detail::ComponentInfo* component : archetype_of(*world_, entity).signature()) {
    const detail::Cell cell = world_->storage().find(entity, component->id);
    for (const detail::ComponentInfo::Field& field : component->fields) {
      const std::span<const std::byte> value(
          cell.columns + field.column.offset + cell.row * field.column.size, field.size);
      if (bearable_bytes(field.type, value) != value.size())
        refuse_value(entity, fmt::format("{}.{}", component->name, field.name));
    }
  }
}

void StateCheck::check_for_strangers() const {
  for (const auto& [info, value] : world_->singletons().entries()) {
    if (info->is_state() && std::ranges::count(singletons_, info->id) == 0)
      misuse({"the singleton ", info->name, " is not one of this scene's"});
  }
  for (const detail::Archetype* archetype : world_->storage().archetypes()) {
    const auto has = [&](TypeId component) { return archetype->has(component); };
    const auto fits = [&](const Kind& kind) {
      return std::ranges::all_of(kind.required, has) &&
             kind.required.size() + std::ranges::count_if(kind.optional, has) ==
                 archetype->signature().size();
    };
    if (archetype->size() == 0 || std::ranges::any_of(kinds_, fits)) continue;
    std::string names;
    for (const detail::ComponentInfo* component : archetype->signature())
      names.append(names.empty() ? "" : ", ").append(component->name);
    misuse({"no entity of this scene has just the components {", names, "}"});
  }
}

}  // namespace muster
