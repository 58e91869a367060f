#include "muster/ecs/component.hpp"

#include <algorithm>

namespace muster::detail {

ComponentInfo::ComponentInfo(TypeId type, std::string_view type_name, bool packed, std::vector<Field> leaves)
    : id(type), name(type_name), fields(std::move(leaves)) {
  const auto add_column = [&](std::uint32_t size) {
    columns.push_back({bytes, size});
    bytes += static_cast<std::uint32_t>(column_bytes(size));
    return columns.back();
  };
  if (packed) {
    std::uint32_t whole = 0;
    for (const Field& field : fields) whole += field.size;
    for (Field& field : fields) field.column.size = whole;
    add_column(whole);
  } else {
    for (Field& field : fields) field.column = add_column(field.size);
  }
  std::ranges::sort(fields, {}, &Field::name);
}

ComponentLister::ComponentLister(const void* sample, Role role) : sample_(sample), role_(role) {
  if (role == Role::switchable_component)
    leaves_.push_back({std::string(switch_name), 1, {}, NumberType::flag, "\1"});
}

ComponentLister::~ComponentLister() = default;

void ComponentLister::enter(std::string_view field) {
  path_.push_back((path_.empty() ? "" : path_.back() + '.').append(field));
}

void ComponentLister::enter(std::size_t element) { enter(std::to_string(element)); }
void ComponentLister::leave() { path_.pop_back(); }

void ComponentLister::add_leaf(const void* value, std::uint32_t size, NumberType type) {
  const auto* bytes = static_cast<const char*>(value);
  const auto offset = static_cast<std::uint32_t>(bytes - static_cast<const char*>(sample_));
  leaves_.push_back({path_.back(), size, {offset, 0}, type, std::string(bytes, size)});
}

void ComponentLister::mark_handle() { leaves_[leaves_.size() - 2].handle = true; }

ComponentInfo ComponentLister::finish(TypeId type, std::string_view name) {
  return {type, name, role_ == Role::packed_component, std::move(leaves_)};
}

std::byte* absent_columns() {
  alignas(cache_line) static std::array<std::byte, widest_absent * column_bytes(1)> zeros;
  return zeros.data();
}

}  // namespace muster::detail
