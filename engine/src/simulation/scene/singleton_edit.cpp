#include "simulation/scene/singleton_edit.hpp"

#include <cstring>

#include "muster/core/text.hpp"
#include "muster/schedule/detail/call.hpp"

namespace muster {
namespace {

using detail::Shape;

// A value inside a singleton. Its shape is null if there is no such value.
struct SingletonPart {
  const Shape* shape = nullptr;
  const std::byte* address = nullptr;
};

// The item of exactly this name, or else the first whose name differs only in letter case.
template <class Items, class NameOf>
auto find_named(const Items& items, std::string_view name, NameOf name_of) {
  const auto exact = std::ranges::find(items, name, name_of);
  if (exact != items.end()) return exact;
  return std::ranges::find_if(
      items, [&](std::string_view its) { return same_word(its, name); }, name_of);
}

// A struct's member by its name, or a list's element by its index.
SingletonPart child_of(SingletonPart parent, std::string_view name) {
  const Shape& shape = *parent.shape;
  if (shape.kind != Shape::Kind::list) {
    const auto member = find_named(shape.members, name, &Shape::Member::name);
    if (member == shape.members.end()) return {};
    return {&member->shape(), parent.address + member->offset};
  }
  const auto [first, count] = shape.elements(parent.address);
  std::uint64_t index = 0;
  if (!parse_number(NumberType::u64, name, &index) || index >= count) return {};
  return {&shape.element(), static_cast<const std::byte*>(first) + index * shape.element().size};
}

// Follows a dotted path. It stops early at an asset or at text, neither of which has parts to edit.
SingletonPart follow_path(SingletonPart part, std::string_view path) {
  while (part.shape != nullptr && part.shape->kind != Shape::Kind::asset &&
         !list_as_text(*part.shape, part.address)) {
    const std::size_t dot = path.find('.');
    part = child_of(part, path.substr(0, dot));
    if (dot == std::string_view::npos) break;
    path.remove_prefix(dot + 1);
  }
  return part;
}

// Derived singletons come and go with every rewind, so the answer must not depend on those in the world.
std::string why_missing(const std::string& singleton) {
  for (const detail::KnownType* type : detail::KnownType::all()) {
    const detail::SingletonInfo* info = type->facts.singleton;
    if (info != nullptr && !info->is_state() && same_word(info->name, singleton))
      return *why_read_only(*info);
  }
  return "the world has no singleton " + singleton;
}

}  // namespace

Refusal why_read_only(const detail::SingletonInfo& singleton) {
  const std::string name(singleton.name);
  if (!singleton.is_state()) return name + " is derived from other state, and cannot be edited";
  const bool of_watcher = name.starts_with(std::string(detail::seen_name) + '<');
  if (singleton.id == type_id<Clock> || singleton.id == type_id<TickRate> ||
      singleton.attachment != nullptr || of_watcher)
    return name + " belongs to the engine, and cannot be edited";
  return {};
}

std::optional<std::string_view> list_as_text(const Shape& list, const void* value) {
  if (list.kind != Shape::Kind::list || list.element().kind != Shape::Kind::number ||
      list.element().number != NumberType::u8)
    return {};
  const auto [first, count] = list.elements(value);
  const std::string_view text(static_cast<const char*>(first), count);
  if (std::ranges::any_of(text, [](unsigned char byte) { return byte < ' '; })) return {};
  return text;
}

Refusal edit_singleton(World& world, const EditSingleton& edit, FunctionRef<Refusal()> check) {
  const auto& entries = world.singletons().entries();
  const auto entry = find_named(entries, edit.singleton, [](const auto& one) { return one.info->name; });
  if (entry == entries.end() || !entry->info->is_state()) return why_missing(edit.singleton);
  if (Refusal refusal = why_read_only(*entry->info)) return refusal;

  const std::string name = std::string(entry->info->name) + '.' + edit.field;
  const auto [shape, address] =
      follow_path({&entry->info->shape(), static_cast<const std::byte*>(entry->value.get())}, edit.field);
  if (shape == nullptr) return "there is no " + name;
  if (shape->kind == Shape::Kind::asset) return name + " is an asset, and cannot be edited";
  if (list_as_text(*shape, address)) return name + " is text, and only numbers can be edited";
  if (shape->kind != Shape::Kind::number) return name + " has several values; name one of them";

  // Shape hands out only const addresses, but the world is not const.
  auto* number = const_cast<std::byte*>(address);
  std::uint64_t before = 0;
  std::memcpy(&before, number, shape->size);
  if (!parse_number(shape->number, edit.value, number)) return name + " takes " + number_range(shape->number);
  Refusal refusal = check();
  if (refusal) {
    std::memcpy(number, &before, shape->size);
  } else {
    // They may have been worked out from the old value. Systems make them again, as they do after a load.
    world.singletons().drop_derived();
  }
  return refusal;
}

}  // namespace muster
