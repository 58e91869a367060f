// The type-erased half of Changed, Added and Observer: which entities to compare, and which rows have
// changed.
#pragma once

#include "muster/schedule/detail/call.hpp"

namespace muster::detail {

/// An entity index at which the watched component may have changed.
struct Suspect {
  Entity entity;
  std::size_t position;  // of its row, among all rows that have the component
  Cell cell;             // none if there is no such entity, or no component that counts
  bool changed = false;  // for the comparison to set, if the component is new or has other bits
};

class ChangeFinder {
 public:
  /// Indices are worked on in blocks of this many, each on one thread.
  static constexpr std::size_t block_size = 32768;

  using Compare = FunctionRef<void(std::size_t block, std::span<Suspect>)>;

  /// Call it first. Returns a number above every position.
  std::size_t lay_out_rows(const Storage& storage, TypeId type);

  /// Shows `compare` the suspects of each block by ascending index, a few at a time. At the first call, every
  /// index is one.
  void find(const Call& call, TypeId type, bool switchable, Compare compare);

  /// That of the call's first row. Its archetype must have the component.
  std::size_t position_of(const Call& call) const {
    return first_positions_[call.archetype->number()] + std::size_t{call.chunk_index} * chunk_rows;
  }

  /// A bit for each of the call's rows.
  std::span<const std::uint64_t> changed_rows(const Call& call) const {
    return {&changed_[position_of(call) / 64], (call.end + 63) / 64};
  }

 private:
  void locate(const Storage& storage, TypeId type, bool switchable, std::span<Suspect> suspects) const;
  void note_changed(std::span<const Suspect> suspects);

  WriteLog::Marks* marks_ = nullptr;
  std::vector<std::uint64_t> changed_;
  std::vector<std::size_t> first_positions_;  // by archetype number, and multiples of 64
};

}  // namespace muster::detail
