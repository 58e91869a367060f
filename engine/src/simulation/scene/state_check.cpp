#include "muster/scene/state_check.hpp"

#include <fmt/core.h>

#include "muster/ecs/detail/type_registry.hpp"
#include "muster/schedule/detail/call.hpp"

#include "simulation/ecs/float_search.hpp"

namespace muster {
namespace {

constexpr auto largest_float = static_cast<double>(StateCheck::largest_number);

void refuse_float(const std::optional<detail::FloatPlace>& place) {
  if (!place) return;
  misuse({"the ", place->field, place->entity ? fmt::format(" of entity {}", place->entity.index) : "",
          " is out of range"});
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
    check.optional_singleton<TickRate>();
    refuse_float(detail::find_float_beyond(largest_float, world, [](TypeId /*type*/) { return true; }));
    examine(check);
    check.refuse_unmentioned();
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
  }
}

void StateCheck::for_each_with(TypeId component, FunctionRef<void(Entity)> visit) const {
  if (only_) {
    if (world_->storage().archetype_of(only_).has(component)) visit(only_);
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

void StateCheck::check_floats_of(Entity entity) const {
  const detail::Archetype& archetype = world_->storage().archetype_of(entity);
  archetype.for_each_part(world_->storage().entities().locate(entity).row, 1, [&](const detail::Rows& row) {
    for (const detail::ComponentInfo* component : archetype.signature())
      refuse_float(find_float_beyond(largest_float, row, component->id));
  });
}

void StateCheck::refuse_unmentioned() const {
  for (const auto& [info, value] : world_->singletons().entries()) {
    // A scene cannot name those that the engine keeps for its buffers, its watchers and its hierarchy.
    const std::string_view family = info->name.substr(0, info->name.find('<'));
    if (!info->is_state() || std::ranges::count(singletons_, info->id) > 0 ||
        (family != info->name && (family == detail::buffers_name || family == detail::seen_name)))
      continue;
    if (info->attachment == nullptr) misuse({"the singleton ", info->name, " is not one of this scene's"});
    require(allows_hierarchy_,
            "its entities have parents, and the scene's check does not call allow_hierarchy");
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
