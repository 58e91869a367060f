#include "simulation/ecs/fields.hpp"

#include "muster/core/text.hpp"
#include "muster/ecs/detail/attachment.hpp"

namespace muster {
namespace {

void for_each_number(const World& world, Entity entity, const detail::ComponentInfo& component,
                     FunctionRef<void(const std::string& name, NumberType, std::byte*)> visit) {
  const detail::Cell cell = world.storage().find(entity, component.id);
  for (const detail::ComponentInfo::Field& field : component.fields) {
    std::byte* first = field.at(cell.columns, cell.row);
    for (std::size_t index = 0; index < field.width(); ++index) {
      visit(field.width() == 1 ? field.name : field.name + '.' + std::to_string(index), field.type,
            first + index * size_of(field.type));
    }
  }
}

}  // namespace

std::vector<ComponentText> components_of(const World& world, Entity entity) {
  if (!world.alive(entity)) return {};
  std::vector<ComponentText> components;
  for (const detail::ComponentInfo* component : world.storage().archetype_of(entity).signature()) {
    components.push_back({component->name, {}});
    for_each_number(world, entity, *component,
                    [&](const std::string& name, NumberType type, std::byte* number) {
                      components.back().fields.push_back({name, type, number_text(type, number)});
                    });
  }
  detail::for_each_attachment(
      world, [&](const detail::Attachment& attachment) { attachment.describe(world, entity, components); });
  std::ranges::stable_sort(components, {}, &ComponentText::name);
  return components;
}

std::optional<std::string> edit_field(World& world, const FieldEdit& edit,
                                      FunctionRef<std::optional<std::string>()> problem) {
  if (!world.alive(edit.entity)) return "the entity is not alive";
  std::byte* number = nullptr;
  NumberType type = NumberType::flag;
  for (const detail::ComponentInfo* component : world.storage().archetype_of(edit.entity).signature()) {
    if (!same_word(component->name, edit.component)) continue;
    for_each_number(world, edit.entity, *component,
                    [&](const std::string& name, NumberType its, std::byte* at) {
                      if (!same_word(name, edit.field)) return;
                      if (number == nullptr || (name == edit.field && component->name == edit.component)) {
                        number = at;
                        type = its;
                      }
                    });
  }
  const std::string name = edit.component + '.' + edit.field;
  if (number == nullptr) return "the entity has no " + name;

  world.storage().writes().note(edit.entity);
  std::uint64_t before = 0;
  std::memcpy(&before, number, size_of(type));
  if (!parse_number(type, edit.value, number)) return name + " takes " + number_range(type);
  std::optional<std::string> objected = problem();
  if (objected) std::memcpy(number, &before, size_of(type));
  return objected;
}

}  // namespace muster
