// Fills a World from a SavedWorld. That may come from any file, so everything in it is checked.
#include <set>

#include <fmt/core.h>

#include "muster/ecs/detail/attachment.hpp"
#include "muster/persist/saved_world.hpp"

#include "simulation/core/wire.hpp"
#include "simulation/persist/encoding.hpp"

namespace muster {
namespace {

/// What the steps of one `rebuild` share: the saved state, the known types, and the memory that is left.
class RebuildContext {
 public:
  RebuildContext(const SavedWorld& state, std::string_view name, std::size_t most_bytes)
      : saved(state), source(name), limit_(most_bytes), left_(most_bytes) {}

  [[noreturn]] void refuse(std::string_view problem) const { refuse_as_damaged(source, problem); }

  void spend(std::size_t count, std::size_t size) {
    if (count > left_ / std::max<std::size_t>(size, 1)) {
      throw InputError(source, "holds too large a world", fmt::format("the limit is {} bytes", limit_));
    }
    left_ -= count * size;
  }

  const detail::KnownType::Facts& resolve(const SavedType& type, bool component) const {
    std::vector<const detail::KnownType*> found;
    for (const detail::KnownType* known : known_) {
      const auto& facts = known->facts;
      const bool fits =
          component ? facts.component != nullptr : facts.singleton != nullptr && facts.singleton->is_state();
      if (fits && facts.name == type.name) found.push_back(known);
    }
    if (found.size() > 1)
      std::erase_if(found, [&](const auto* known) { return known->scope() != type.scope; });
    if (found.size() != 1) {
      throw InputError(
          source,
          fmt::format("has the {} {}{}{}, which this program does not know",
                      component ? "component" : "singleton", type.scope,
                      type.scope.empty() ? "" : "::", type.name),
          "open it with the program that wrote it, or rename or drop the type in Scene::migrate");
    }
    return found.front()->facts;
  }

  const SavedWorld& saved;
  std::string_view source;
  std::set<LayoutChange> changes;

  /// The first field that took each asset, by type and checksum. The others share its value.
  std::map<std::pair<const detail::Shape*, std::uint64_t>, const void*> unpacked;

 private:
  std::vector<const detail::KnownType*> known_ = detail::KnownType::all();
  std::size_t limit_;
  std::size_t left_;
};

/// Hands out the saved fields of one type, and notes where they differ from what is asked for.
class FieldFinder {
 public:
  FieldFinder(RebuildContext& context, const SavedType& type) : context_(&context), type_(&type) {
    for (const SavedField& field : type.fields) {
      if (!unused_.emplace(field.name, &field).second) context.refuse(name_of(field) + " is there twice");
    }
  }

  /// Null if it was not saved. Otherwise it has `count` values, each of its own width.
  const SavedField* take(const std::string& name, NumberType type, std::uint32_t width, std::size_t count) {
    const auto found = unused_.extract(name);
    if (found.empty()) {
      note("has gained the field " + name);
      return nullptr;
    }
    const SavedField* field = found.mapped();
    if (field->width == 0 || field->count() % field->width != 0 || field->count() / field->width != count)
      context_->refuse(name_of(*field) + " has the wrong number of values");
    if (field->type != type || field->width != width) note("has another type for " + name);
    return field;
  }

  void note(std::string what) { context_->changes.insert({type_->name, std::move(what)}); }

  void note_unused() {
    for (const auto& [name, field] : unused_) note("has lost the field " + field->name);
  }

 private:
  std::string name_of(const SavedField& field) const { return type_->name + '.' + field.name; }

  RebuildContext* context_;
  const SavedType* type_;
  std::map<std::string_view, const SavedField*> unused_;
};

class SingletonFiller {
 public:
  SingletonFiller(RebuildContext& context, const SavedType& type)
      : context_(&context), fields_(context, type) {}

  void fill(const detail::Shape& shape, void* singleton) {
    fill(shape, "", {{static_cast<char*>(singleton), 1, shape.size}});
    fields_.note_unused();
  }

 private:
  using Shape = detail::Shape;

  /// Evenly spaced values to fill. `first` is null for saved values that are dropped because their array has
  /// shrunk.
  struct Run {
    char* first;
    std::size_t count;
    std::size_t stride;
  };
  using Runs = std::vector<Run>;

  const SavedField* take(const std::string& path, NumberType type, const Runs& runs) {
    std::size_t count = 0;
    for (const Run& run : runs) count += run.count;
    const SavedField* field = fields_.take(path, type, 1, count);
    if (field != nullptr && field->width != 1) context_->refuse(path + " has the wrong number of values");
    return field;
  }

  /// Calls `visit(place, number)` for each value, with a null place for those that have none.
  template <class Visit>
  static void for_each_value(const Runs& runs, const SavedField& field, Visit visit) {
    const std::vector<std::uint64_t> numbers = field.values<std::uint64_t>();
    auto number = numbers.begin();
    for (const Run& run : runs) {
      for (std::size_t index = 0; index < run.count; ++index)
        visit(run.first != nullptr ? run.first + index * run.stride : nullptr, *number++);
    }
  }

  void fill(const Shape& shape, const std::string& path, const Runs& runs) {
    if (runs.empty()) return;
    switch (shape.kind) {
      case Shape::Kind::number: return fill_numbers(shape, path, runs);
      case Shape::Kind::record: return fill_members(shape, path, runs);
      case Shape::Kind::list: return fill_lists(shape, path, runs);
      case Shape::Kind::asset: return fill_assets(shape, path, runs);
    }
  }

  void fill_numbers(const Shape& shape, const std::string& path, const Runs& runs) {
    const SavedField* field = take(path, shape.number, runs);
    if (field == nullptr) return;
    const std::size_t size = size_of(field->type);
    const char* next = field->bytes.data();
    for (const Run& run : runs) {
      const std::size_t batch = run.stride == shape.size ? run.count : 1;
      for (std::size_t index = 0; run.first != nullptr && index < run.count; index += batch)
        convert_numbers(field->type, next + index * size, shape.number, run.first + index * run.stride,
                        batch);
      next += run.count * size;
    }
  }

  void fill_members(const Shape& shape, const std::string& path, const Runs& runs) {
    for (const Shape::Member& member : shape.members) {
      Runs members = runs;
      for (Run& run : members) run.first = run.first != nullptr ? run.first + member.offset : nullptr;
      fill(member.shape(), file_format::member_path(path, member.name), members);
    }
  }

  void fill_lists(const Shape& shape, const std::string& path, const Runs& runs) {
    const SavedField* lengths = take(file_format::lengths_path(path), NumberType::u64, runs);
    if (lengths == nullptr) return;
    const Shape& element = shape.element();
    Runs elements;
    for_each_value(runs, *lengths, [&](char* list, std::uint64_t saved_length) {
      const auto length = static_cast<std::size_t>(std::min<std::uint64_t>(saved_length, SIZE_MAX));
      context_->spend(length, element.size);
      std::size_t kept = 0;
      if (list != nullptr) {
        shape.refill(list, length);
        const auto [first, count] = shape.elements(list);
        if (count != length) fields_.note("has another length for " + path);
        kept = std::min(length, count);
        if (kept > 0) elements.push_back({static_cast<char*>(const_cast<void*>(first)), kept, element.size});
      }
      if (kept < length) elements.push_back({nullptr, length - kept, element.size});
    });
    fill(element, file_format::elements_path(path), elements);
  }

  void fill_assets(const Shape& shape, const std::string& path, const Runs& runs) {
    const SavedField* checksums = take(file_format::asset_path(path), NumberType::u64, runs);
    if (checksums == nullptr) return;
    for_each_value(runs, *checksums, [&](char* asset, std::uint64_t checksum) {
      if (asset == nullptr || checksum == 0) return;
      const auto [first, is_first] = context_->unpacked.try_emplace({&shape, checksum}, asset);
      if (!is_first) return shape.share(asset, first->second);
      const auto packed = context_->saved.assets.find(checksum);
      if (packed == context_->saved.assets.end()) context_->refuse("the asset " + path + " is missing");
      context_->spend(1, packed->second->bytes.size());
      try {
        shape.unpack(asset, packed->second);
      } catch (const InputError& error) {
        context_->refuse(fmt::format("the asset {} cannot be used ({})", path, error.what()));
      }
    });
  }

  RebuildContext* context_;
  FieldFinder fields_;
};

void rebuild_handles(RebuildContext& context, detail::EntityTable& table) {
  const SavedWorld& saved = context.saved;
  std::size_t living = 0;
  for (const SavedTable& rows : saved.tables) living += rows.entities.size();
  std::vector<bool> seen(living + saved.free_handles.size() + saved.retired_indices.size());
  if (seen.size() > max_entities) {
    throw InputError(context.source, "has too many entities", fmt::format("the limit is {}", max_entities));
  }
  const auto see = [&](Entity entity) {
    if (!entity || entity.generation > detail::EntityTable::last_generation || entity.index >= seen.size() ||
        seen[entity.index]) {
      context.refuse("its entities' handles do not fit together");
    }
    seen[entity.index] = true;
  };
  for (const SavedTable& rows : saved.tables) std::ranges::for_each(rows.entities, see);
  std::ranges::for_each(saved.free_handles, see);
  for (const std::uint32_t index : saved.retired_indices) see({index, 1});
  table.reset(seen.size(), saved.free_handles, living);
}

/// `saved` is null if there are no values, and the rows get the default.
void fill_column(const detail::Archetype& archetype, std::uint32_t offset, std::uint32_t first_row,
                 const detail::ComponentInfo::Field& field, const SavedField* saved) {
  const bool alike = saved != nullptr && saved->width == field.width();
  const std::size_t saved_size = saved != nullptr ? saved->width * size_of(saved->type) : 0;
  const std::size_t shared_width = saved != nullptr ? std::min(saved->width, field.width()) : 0;
  for (std::uint32_t row = first_row, batch = 1; row < archetype.size(); row += batch) {
    const std::uint32_t in_chunk = row % detail::chunk_rows;
    std::byte* cell = field.at(archetype.columns_at(offset, row), in_chunk);
    if (alike && field.column.size == field.size)
      batch = std::min(detail::chunk_rows - in_chunk, archetype.size() - row);
    if (!alike) std::memcpy(cell, field.fallback.data(), field.size);
    if (saved == nullptr) continue;
    convert_numbers(saved->type, saved->bytes.data() + (row - first_row) * saved_size, field.type, cell,
                    batch * shared_width);
  }
}

void rebuild_table(RebuildContext& context, const SavedTable& table, detail::Storage& storage) {
  std::map<std::string_view, std::pair<const detail::ComponentInfo*, const SavedType*>> components;
  for (const SavedType& type : table.components) {
    const detail::ComponentInfo* component = &context.resolve(type, true).component();
    if (!components.try_emplace(type.name, component, &type).second)
      context.refuse("an entity has " + type.name + " twice");
  }
  detail::Signature signature;
  for (const auto& [name, found] : components) signature.push_back(found.first);
  detail::Archetype& archetype = storage.archetype_with(signature);

  // A migration may have left two tables with the same components, so this adds to what is there.
  context.spend((table.entities.size() + detail::chunk_rows - 1) / detail::chunk_rows,
                archetype.row_bytes() * detail::chunk_rows);
  const std::uint32_t first = archetype.grow(static_cast<std::uint32_t>(table.entities.size()));
  for (std::uint32_t row = first; row < archetype.size(); ++row) {
    archetype.set_entity(row, table.entities[row - first]);
    storage.entities().place(table.entities[row - first], {archetype.number(), row});
  }
  for (const auto& [name, found] : components) {
    const auto [component, type] = found;
    FieldFinder fields(context, *type);
    for (const detail::ComponentInfo::Field& field : component->fields) {
      fill_column(archetype, archetype.offset_of(component->id), first, field,
                  fields.take(field.name, field.type, field.width(), table.entities.size()));
    }
    fields.note_unused();
  }
}

}  // namespace

std::vector<LayoutChange> rebuild(const SavedWorld& saved, World& world, std::string_view source,
                                  std::size_t most_bytes) {
  if (world.storage().entities().slots() > 0 || !world.singletons().entries().empty())
    misuse({"rebuild fills a new world; to replace a world's state, restore a Snapshot of that one"});
  RebuildContext context(saved, source, most_bytes);
  try {
    rebuild_handles(context, world.storage().entities());
    for (const SavedTable& table : saved.tables) rebuild_table(context, table, world.storage());
    for (const SavedType& type : saved.singletons) {
      const detail::SingletonInfo& info = *context.resolve(type, false).singleton;
      SingletonFiller(context, type)
          .fill(info.shape(), world.singletons().insert(info, {info.make(), info.destroy}));
    }
    detail::check_attachments(world);
  } catch (const Misuse& broken_rule) {
    context.refuse(broken_rule.what());
  }
  return {context.changes.begin(), context.changes.end()};
}

}  // namespace muster
