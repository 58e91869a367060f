#include "muster/ecs/component.hpp"

#include <algorithm>

namespace muster::detail {

ComponentLister::ComponentLister(const void* sample, Role role) : sample_(sample), role_(role) {
  if (role == Role::switchable_component)
    leaves_.push_back({std::string(switch_name), 1, {}, 0, NumberType::flag, "\1"});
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
  leaves_.push_back({path_.back(), size, {}, offset, type, std::string(bytes, size)});
}

void ComponentLister::mark_handle() { leaves_[leaves_.size() - 2].handle = true; }

ComponentInfo ComponentLister::finish(TypeId type, std::string_view name) {
  ComponentInfo info{type, name, {}, std::move(leaves_)};
  const auto add_column = [&](std::uint32_t size) {
    info.columns.push_back({info.size, size});
    info.size += size;
    return info.columns.back();
  };
  if (role_ == Role::packed_component) {
    std::uint32_t whole = 0;
    for (const auto& field : info.fields) whole += field.size;
    for (auto& field : info.fields) field.column.size = whole;
    add_column(whole);
  } else {
    for (auto& field : info.fields) {
      field.column = add_column(field.size);
      field.inset = 0;
    }
  }
  std::ranges::sort(info.fields, {}, &ComponentInfo::Field::name);
  return info;
}

ColumnSet absent_columns() {
  alignas(cache_line) static std::array<std::byte, widest_absent * chunk_rows> zeros;
  return {zeros.data(), 0};
}

}  // namespace muster::detail
