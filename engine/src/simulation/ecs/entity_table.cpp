#include "muster/ecs/detail/entity_table.hpp"

#include "muster/core/error.hpp"
#include "muster/core/hash.hpp"

namespace muster::detail {

EntityTable& EntityTable::operator=(const EntityTable& other) {
  if (this == &other) return *this;
  if (capacity() < other.size_) slots_ = Pages(other.size_ * sizeof(Slot));
  std::copy_n(other.slots_.data(), other.size_ * sizeof(Slot), slots_.data());
  size_ = other.size_;
  next_free_ = other.next_free_;
  free_count_ = other.free_count_;
  living_ = other.living_;
  return *this;
}

void EntityTable::make_room(std::size_t count) {
  if (count > room()) misuse({"a world holds at most ", std::to_string(max_entities), " entities"});
  const std::size_t needed = size_ + count - free_count_;
  Pages larger(std::min(std::max(needed, 2 * size_), max_entities) * sizeof(Slot));
  std::copy_n(slots_.data(), size_ * sizeof(Slot), larger.data());
  slots_ = std::move(larger);
}

void EntityTable::allocate_all(ColumnSet handles, std::size_t begin, std::size_t end, Location first) {
  reserve(end - begin);
  for (; begin < end && free_count_ > 0; ++begin, ++first.row) store(handles, begin, allocate(first));

  const auto count = static_cast<std::uint32_t>(end - begin);
  const auto first_index = static_cast<std::uint32_t>(size_);
  for (std::uint32_t made = 0; made < count; ++made)
    store(handles, begin + made, Entity{first_index + made, 1});
  const Slot first_slot = Slot::of(1, first);
  for (std::size_t made = 0; made < count; ++made) slot(first_index + made).bits = first_slot.bits + made;
  size_ += count;
  living_ += count;
}

void EntityTable::place_all(ColumnSet handles, std::size_t begin, std::size_t end, Location first) {
  for (; begin < end; ++begin, ++first.row) place(load<Entity>(handles, begin), first);
}

std::vector<Entity> EntityTable::free_handles() const {
  std::vector<Entity> handles;
  handles.reserve(free_count_);
  for (std::uint32_t index = next_free_; handles.size() < free_count_;) {
    handles.push_back({index, slot(index).generation()});
    index = slot(index).row();
  }
  return handles;
}

std::vector<std::uint32_t> EntityTable::retired_indices() const {
  std::vector<std::uint32_t> indices;
  if (living_ + free_count_ == size_) return indices;
  std::vector<bool> free(size_);
  for (const Entity handle : free_handles()) free[handle.index] = true;
  for (std::uint32_t index = 0; index < size_; ++index) {
    if (slot(index).archetype() == nowhere && !free[index]) indices.push_back(index);
  }
  return indices;
}

void EntityTable::reset(std::size_t slot_count, std::span<const Entity> free, std::size_t living) {
  if (capacity() < slot_count) slots_ = Pages(slot_count * sizeof(Slot));
  size_ = slot_count;
  for (std::size_t index = 0; index < size_; ++index) slot(index) = Slot::of(last_generation, {nowhere, 0});
  next_free_ = 0;
  for (std::size_t left = free.size(); left > 0; --left) {
    const Entity handle = free[left - 1];
    place(handle, {nowhere, std::exchange(next_free_, handle.index)});
  }
  free_count_ = free.size();
  living_ = living;
}

void EntityTable::hash(Hasher& hasher) const {
  hasher.add(std::uint64_t{size_});
  hasher.add(std::uint64_t{free_count_});
  std::uint32_t index = next_free_;
  for (std::size_t left = free_count_; left > 0; --left) {
    hasher.add(std::array{index, slot(index).generation()});
    index = slot(index).row();
  }
}

// The slot of a living entity is left out, since it holds its archetype's number. The list of free slots
// always ends in 0.
void EntityTable::hash_unused(Hasher& hasher, std::size_t first, std::size_t end) const {
  hasher.add(std::array<std::uint64_t, 3>{size_, free_count_, next_free_});
  std::array<std::uint64_t, 256> batch;
  for (; first < end; first += batch.size()) {
    const std::size_t count = std::min(batch.size(), end - first);
    for (std::size_t next = 0; next < count; ++next)
      batch[next] = slot(first + next).archetype() == nowhere ? slot(first + next).bits : 0;
    hasher.add_bytes(batch.data(), count * sizeof(Slot));
  }
}

}  // namespace muster::detail
