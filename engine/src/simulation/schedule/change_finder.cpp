#include "muster/schedule/detail/change_finder.hpp"

#include <atomic>

namespace muster::detail {
namespace {

/// Calls `visit(index)` for the marks that are set, and clears them.
template <class Visit>
void take_marks(std::uint8_t* marks, std::size_t first, std::size_t end, Visit visit) {
  for (; first + 64 <= end; first += 64) {
    const std::uint64_t bits = bits_of_flags(marks + first);
    if (bits == 0) continue;
    std::memset(marks + first, 0, 64);
    for_each_set_bit({&bits, 1}, [&](std::size_t bit) { visit(first + bit); });
  }
  for (; first < end; ++first) {
    if (std::exchange(marks[first], 0) != 0) visit(first);
  }
}

}  // namespace

void ChangeFinder::locate(const Storage& storage, TypeId type, bool switchable,
                          std::span<Suspect> suspects) const {
  for (Suspect& suspect : suspects) {
    const Entity entity = suspect.entity = storage.entities().at(suspect.entity.index);
    const Location location = storage.entities().locate(entity);
    suspect.changed = false;
    suspect.cell.columns.first = nullptr;
    if (location.archetype == EntityTable::nowhere) continue;
    if (type != type_id<Prefab> && storage.archetype(location.archetype).has(type_id<Prefab>)) continue;
    const Cell cell = storage.find(location, type);
    if (!cell || (switchable && cell.enabled() == 0)) continue;
    // Field by field: copying it whole is a wide load after narrow stores, which stalls.
    suspect.cell.columns.first = cell.columns.first;
    suspect.cell.columns.stride = cell.columns.stride;
    suspect.cell.row = cell.row;
    suspect.position = first_positions_[location.archetype] + location.row;
  }
}

void ChangeFinder::find(const Call& call, TypeId type, bool switchable, Compare compare) {
  const Storage& storage = call.world->storage();
  if (marks_ == nullptr) {
    marks_ = &storage.writes().marks_for(type, call.stream);
    marks_->by_index.clear();
  }
  const std::size_t slots = storage.entities().slots();
  marks_->by_index.resize(slots, 1);

  call.executor->run((slots + block_size - 1) / block_size, [&](std::size_t block) {
    std::array<Suspect, 64> batch;
    std::size_t count = 0;
    const auto finish_batch = [&] {
      const std::span suspects(batch.data(), std::exchange(count, 0));
      locate(storage, type, switchable, suspects);
      compare(block, suspects);
      note_changed(suspects);
    };
    take_marks(marks_->by_index.data(), block * block_size, std::min(slots, (block + 1) * block_size),
               [&](std::size_t index) {
                 storage.entities().prefetch(batch[count].entity = {static_cast<std::uint32_t>(index), 0});
                 if (++count == batch.size()) finish_batch();
               });
    finish_batch();
  });
}

std::size_t ChangeFinder::lay_out_rows(const Storage& storage, TypeId type) {
  first_positions_.resize(storage.archetypes().size());
  std::size_t positions = 0;
  for (const Archetype* archetype : storage.archetypes()) {
    first_positions_[archetype->number()] = positions;
    if (archetype->has(type)) positions += std::size_t{archetype->size() + 63} / 64 * 64;
  }
  changed_.assign(positions / 64, 0);
  return positions;
}

// Blocks may share a word, so each stretch of rows in one word is added to it atomically.
void ChangeFinder::note_changed(std::span<const Suspect> suspects) {
  std::size_t word = 0;
  std::uint64_t bits = 0;
  const auto flush = [&] {
    if (bits != 0)
      std::atomic_ref(changed_[word]).fetch_or(std::exchange(bits, 0), std::memory_order_relaxed);
  };
  for (const Suspect& suspect : suspects) {
    if (!suspect.changed) continue;
    const std::size_t own = suspect.position / 64;
    if (own != word) flush();
    word = own;
    bits |= std::uint64_t{1} << suspect.position % 64;
  }
  flush();
}

}  // namespace muster::detail
