// Copies a World into a SavedWorld.
#include "muster/persist/saved_world.hpp"

#include "simulation/persist/encoding.hpp"

namespace muster {
namespace {

using detail::Shape;

class WorldCapturer {
 public:
  explicit WorldCapturer(SavedWorld& saved) : saved_(&saved) {
    for (const detail::KnownType* type : detail::KnownType::all()) known_.emplace(type->facts.id, type);
  }

  void add_table(const detail::Archetype& archetype) {
    SavedTable& table = saved_->tables.emplace_back();
    table.entities.reserve(archetype.size());
    for (std::uint32_t row = 0; row < archetype.size(); ++row)
      table.entities.push_back(archetype.entity(row));
    for (const detail::ComponentInfo* component : archetype.signature()) {
      SavedType& type = table.components.emplace_back(named(component->id, component->name));
      for (const detail::ComponentInfo::Field& field : component->fields) {
        std::string bytes;
        bytes.reserve(std::size_t{archetype.size()} * field.size);
        archetype.for_each_run(archetype.offset_of(component->id), field, [&](std::span<std::byte> values) {
          bytes.append(reinterpret_cast<const char*>(values.data()), values.size());
        });
        type.fields.push_back({field.name, field.type, field.width(), std::move(bytes)});
      }
    }
  }

  void add_singleton(const detail::SingletonInfo& info, const void* value) {
    saved_->singletons.push_back(named(info.id, info.name));
    add_values(info.shape(), "", {static_cast<const char*>(value)});
  }

 private:
  SavedType named(TypeId id, std::string_view name) const {
    const auto known = known_.find(id);
    return {std::string(name), known == known_.end() ? "" : known->second->scope(), {}};
  }

  SavedField& add_field(std::string path, NumberType type) {
    return saved_->singletons.back().fields.emplace_back(SavedField{std::move(path), type, 1, {}});
  }

  void add_values(const Shape& shape, const std::string& path, const std::vector<const char*>& values) {
    if (values.empty()) return;
    switch (shape.kind) {
      case Shape::Kind::number: {
        std::string& bytes = add_field(path, shape.number).bytes;
        for (const char* value : values) bytes.append(value, shape.size);
        return;
      }
      case Shape::Kind::record: return add_members(shape, path, values);
      case Shape::Kind::list: return add_lists(shape, path, values);
      case Shape::Kind::asset: return add_assets(shape, path, values);
    }
  }

  void add_members(const Shape& shape, const std::string& path, const std::vector<const char*>& records) {
    for (const Shape::Member& member : shape.members) {
      std::vector<const char*> members = records;
      for (const char*& value : members) value += member.offset;
      add_values(member.shape(), file_format::member_path(path, member.name), members);
    }
  }

  void add_lists(const Shape& shape, const std::string& path, const std::vector<const char*>& lists) {
    const Shape& element = shape.element();
    std::vector<std::uint64_t> lengths;
    std::vector<const char*> elements;
    std::string numbers;
    for (const char* list : lists) {
      const auto [first, count] = shape.elements(list);
      const auto* bytes = static_cast<const char*>(first);
      lengths.push_back(count);
      if (element.kind == Shape::Kind::number) {
        numbers.append(bytes, bytes + count * element.size);
      } else {
        for (std::size_t index = 0; index < count; ++index) elements.push_back(bytes + index * element.size);
      }
    }
    add_field(file_format::lengths_path(path), NumberType::u64).set_values(lengths);
    if (!numbers.empty())
      add_field(file_format::elements_path(path), element.number).bytes = std::move(numbers);
    add_values(element, file_format::elements_path(path), elements);
  }

  void add_assets(const Shape& shape, const std::string& path, const std::vector<const char*>& assets) {
    std::vector<std::uint64_t> checksums;
    for (const char* asset : assets) {
      const Shape::Packed& packed = shape.packed(asset);
      checksums.push_back(packed ? packed->checksum : 0);
      if (packed) saved_->assets.emplace(packed->checksum, packed);
    }
    add_field(file_format::asset_path(path), NumberType::u64).set_values(checksums);
  }

  SavedWorld* saved_;
  std::map<TypeId, const detail::KnownType*> known_;
};

}  // namespace

SavedWorld capture(const World& world) {
  SavedWorld saved;
  saved.free_handles = world.storage().entities().free_handles();
  saved.retired_indices = world.storage().entities().retired_indices();
  WorldCapturer capturer(saved);
  for (const detail::Archetype* archetype : world.storage().archetypes()) {
    if (archetype->size() > 0) capturer.add_table(*archetype);
  }
  for (const auto& [info, value] : world.singletons().entries()) {
    if (info->is_state()) capturer.add_singleton(*info, value.get());
  }
  return saved;
}

}  // namespace muster
