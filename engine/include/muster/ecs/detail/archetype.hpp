// The rows of all entities that have one set of components, in chunks of columns.
#pragma once

#include <exception>
#include <span>
#include <utility>
#include <vector>

#include "muster/core/detail/bytes.hpp"
#include "muster/core/function_ref.hpp"
#include "muster/ecs/entity.hpp"
#include "muster/ecs/terms.hpp"

namespace muster::detail {

// The memory of an archetype's chunks.

/// One huge page, which holds chunks of one archetype. Its record is on the heap, so that whatever counts
/// allocations counts slabs too.
using Slab = std::unique_ptr<Pages>;

/// The few slabs that a world keeps for its next archetype to grow.
class SlabPool {
 public:
  Slab take();
  void give_back(Slab slab);
  std::size_t bytes_held() const { return count_ * huge_page; }

 private:
  std::array<Slab, 2> spare_;
  std::size_t count_ = 0;
};

/// A stack of chunks of one size. The first come from the heap one at a time, so a small archetype holds only
/// what it uses. Those of a large one lie in slabs.
class Chunks {
 public:
  /// The pool must outlive every call but the destructor's.
  Chunks(SlabPool& pool, std::size_t chunk_bytes) : pool_(&pool), chunk_bytes_(chunk_bytes) {}

  std::byte* operator[](std::size_t index) const { return starts_[index]; }
  std::byte* const* starts() const { return starts_.data(); }
  std::size_t size() const { return starts_.size(); }
  std::size_t chunk_bytes() const { return chunk_bytes_; }
  std::size_t bytes_held() const { return loose_.size() * chunk_bytes_ + slabs_.size() * huge_page; }

  /// The same stack for chunks of another size, and empty.
  Chunks resized(std::size_t chunk_bytes) const { return {*pool_, chunk_bytes}; }

  /// `expected` is how many there will soon be.
  void push(std::size_t expected);
  void pop();

  /// Gives up every chunk, first to last, each after `visit(index)`. What `visit` adds to another
  /// stack can so reuse this one's slabs while they are in the cache.
  void drain(FunctionRef<void(std::uint32_t)> visit);

 private:
  /// With a gap, in which AddressSanitizer sees an overrun.
  std::size_t stride() const { return chunk_bytes_ + cache_line; }
  std::size_t chunks_a_slab() const { return huge_page / stride(); }

  std::vector<std::byte*> starts_;
  std::vector<AlignedBytes> loose_;  // the bottom of the stack
  std::vector<Slab> slabs_;
  SlabPool* pool_;
  std::size_t chunk_bytes_;
};

// Remembers which entity a loop was at when an exception left it, without changing the exception.

class ThrowLog {
 public:
  /// Forgets all. Nothing is noted while it is not recording.
  void reset(bool recording) {
    noted_.clear();
    recording_ = recording;
  }

  /// For the exception that is being handled. Any thread may call it.
  MUSTER_COLD void note(Entity entity);

  /// That of the outermost loop, or none.
  Entity entity_of(const std::exception_ptr& exception) const;

 private:
  std::vector<std::pair<std::exception_ptr, Entity>> noted_;
  bool recording_ = false;
};

/// Components sorted by name.
using Signature = std::vector<const ComponentInfo*>;

class Archetype;
class SingletonTable;

/// What the archetypes of one world have in common.
struct ArchetypeContext {
  SingletonTable* singletons;
  SlabPool slabs = {};
  ThrowLog throws = {};
  std::uint64_t chunk_changes = 0;  // counts the times that a chunk has come into use, gone or moved
};

/// Consecutive rows of one chunk.
struct Rows {
  const Archetype* archetype = nullptr;
  std::byte* chunk = nullptr;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t ordinal = 0;  // how many entities the iteration visits before `begin`

  ColumnSet handles() const;

  /// If the archetype lacks the component, `first` is the chunk itself.
  ColumnSet columns_of(TypeId type) const;

  Entity entity(std::size_t row) const { return load<Entity>(handles(), row); }
};

/// Rows are dense: every chunk but the last is full. A chunk starts with the columns of the entities'
/// handles. The first chunk starts small, and is moved to a larger one as it fills.
class Archetype {
 public:
  /// That of full-sized chunks. The spare rows keep the same row of different columns out of one cache set.
  static constexpr std::uint32_t full_stride = chunk_rows + 32;

  struct Move {
    std::uint32_t from;
    std::uint32_t to;
  };

  /// Neighbouring columns of one size, and their offsets in this archetype and in another.
  struct ColumnRun {
    std::uint32_t from;
    std::uint32_t to;
    std::uint32_t size;
    std::uint32_t count;
  };

  /// The way to the archetype that differs from this one by just `type`.
  struct Edge {
    TypeId type;
    Archetype* target;
    std::vector<ColumnRun> shared;   // the handles, and the components that both have
    std::vector<ColumnRun> dropped;  // `type`, if this one has it
  };

  Archetype(std::uint32_t number, Signature signature, ArchetypeContext& context);

  /// Counts archetypes in the order of their creation, on which no result may depend.
  std::uint32_t number() const { return number_; }
  const Signature& signature() const { return signature_; }

  /// Those of its world, for bindings that have nothing but rows to go by.
  SingletonTable& singletons() const { return *context_->singletons; }

  /// For a loop over one of its chunks, while it handles an exception from that row.
  MUSTER_COLD void note_throw(std::byte* chunk, std::size_t row) const;

  /// Of its world.
  int tick_rate() const;

  std::uint32_t size() const { return size_; }
  std::size_t bytes_held() const { return chunks_.bytes_held(); }

  /// While this stays the same, it has the same entities at the same addresses.
  std::uint64_t row_changes() const { return row_changes_; }
  void note_permutation() { ++row_changes_; }

  /// Of one entity, with its handle.
  std::size_t row_bytes() const { return row_bytes_; }
  std::size_t stride() const { return stride_; }

  std::uint32_t chunk_count() const { return (size_ + chunk_rows - 1) >> chunk_shift; }
  std::byte* chunk(std::uint32_t index) const { return chunks_[index]; }
  std::byte* const* chunks() const { return chunks_.starts(); }
  std::uint32_t rows_in(std::uint32_t index) const {
    return std::min(chunk_rows, size_ - index * chunk_rows);
  }

  Rows rows_of(std::uint32_t index) const { return {this, chunk(index), 0, rows_in(index)}; }

  /// Calls `visit` for the part of these rows in each chunk. Ordinals count from `first`.
  template <class Visit>
  void for_each_part(std::uint32_t first, std::size_t count, Visit visit) const {
    for (std::size_t done = 0; done < count;) {
      const auto row = static_cast<std::uint32_t>(first + done);
      const std::size_t begin = row % chunk_rows;
      const std::size_t run = std::min(count - done, chunk_rows - begin);
      visit(Rows{this, chunk(row >> chunk_shift), begin, begin + run, done});
      done += run;
    }
  }

  /// The offset of the component's first Column, or 0 if it is not part of this archetype.
  std::uint32_t offset_of(TypeId type) const {
    const Place& place = places_[type % places_.size()];
    if (place.type == type) [[likely]] {
      return place.offset;
    }
    for (const Place& other : displaced_) {
      if (other.type == type) return other.offset;
    }
    return 0;
  }

  bool has(TypeId type) const { return offset_of(type) != 0; }

  /// Starts to fetch what a loop with these terms will ask of it.
  void prefetch_layout(std::span<const Term> terms) const {
    MUSTER_PREFETCH(&size_);
    for (const Term& term : terms) MUSTER_PREFETCH(&places_[term.type % places_.size()]);
  }

  /// The columns from `offset` on, in the chunk that holds the row.
  ColumnSet columns_at(std::uint32_t offset, std::uint32_t row) const {
    return {chunk(row >> chunk_shift) + offset * stride_, stride_};
  }

  /// Whether its rows can fit. They all do, unless `filters_rows`; a Selection then tells which.
  bool matches(std::span<const Term> terms) const;
  bool filters_rows(std::span<const Term> terms) const;

  Entity entity(std::uint32_t row) const { return load<Entity>(columns_at(0, row), row % chunk_rows); }
  void set_entity(std::uint32_t row, Entity entity) {  // NOLINT(readability-make-member-function-const)
    store(columns_at(0, row), row % chunk_rows, entity);
  }

  /// Adds uninitialised rows and returns the first. `expected` is the size that further calls will reach. The
  /// rows of a small archetype may move in memory.
  std::uint32_t grow(std::uint32_t count, std::size_t expected = 0) {
    if (size_ + count > room_) [[unlikely]] {
      make_room(size_ + count, expected);
    }
    size_ += count;
    ++row_changes_;
    return size_ - count;
  }

  /// Rows that this adds are uninitialised.
  void resize(std::uint32_t count);

  std::size_t chunk_bytes() const { return chunks_.chunk_bytes(); }

  /// Those of the handles too.
  std::span<const Column> columns() const { return columns_; }

  /// Calls `visit` with each stretch of memory that holds values of one field, in the order of the rows.
  /// `offset` is its component's.
  void for_each_run(std::uint32_t offset, const ComponentInfo::Field& field,
                    FunctionRef<void(std::span<std::byte>)> visit) const;

  /// Copies one column's values from row to row, in order.
  void move_values(Column column, std::span<const Move> moves) const;

  /// The same, but all at once: no row is written before all are read. `spare` has room for a
  /// value for each move. Call `note_permutation` once all columns are done.
  void permute(Column column, std::span<const Move> moves, std::byte* spare) const;

  /// Sets `count` rows to the values of one row of `source`, for the components that both have.
  void copy_rows(std::uint32_t first, std::uint32_t count, const Archetype& source, std::uint32_t source_row);

  /// Moves the last row into `row`, handle included.
  void erase(std::uint32_t row);

  /// The same, after appending the row to the edge's target. Returns its row there.
  std::uint32_t transfer(std::uint32_t row, const Edge& edge);

  /// Copies rows of the archetype that `edge` starts from to rows of this one, handles included.
  void copy_in(std::uint32_t first, const Rows& from, const Edge& edge) const;

  /// Becomes empty, showing `visit` each chunk before it goes.
  void drain(FunctionRef<void(const Rows&)> visit);

  /// The two must differ only in tags.
  void swap_rows(Archetype& other);

  /// Null until it is linked.
  const Edge* edge(TypeId type) const {
    for (const Edge& one : edges_) {
      if (one.type == type) return &one;
    }
    return nullptr;
  }

  const Edge& link(TypeId type, Archetype& target);

 private:
  struct Place {
    TypeId type;
    std::uint32_t offset;
  };

  void make_room(std::uint32_t rows, std::size_t expected_rows);
  void widen(std::size_t rows);
  void fit_chunks(std::uint32_t rows);
  void fill_gap(std::span<const ColumnRun> runs, std::uint32_t row, std::uint32_t filler) const;
  void drop_last_row();

  /// Returns a function from a row to its value in the column, which has `size` bytes.
  auto cells_of(Column column, auto size) const {
    return [chunks = chunks_.starts(), offset = column.offset * stride_, size](std::uint32_t row) {
      return chunks[row >> chunk_shift] + offset + row % chunk_rows * size;
    };
  }

  std::byte* cell(Column column, std::uint32_t row) const {
    return column.at(columns_at(0, row), row % chunk_rows);
  }

  std::size_t stride_ = 0;
  std::uint32_t size_ = 0;
  std::uint32_t room_ = 0;  // the rows that fit in the chunks that are in use
  Chunks chunks_;
  std::uint64_t row_changes_ = 0;

  // Of a fixed size, so that a type's place is at a distance that the compiler knows.
  std::array<Place, 32> places_{};
  std::vector<Place> displaced_;  // those whose place was taken

  std::uint32_t number_;
  std::size_t row_bytes_ = 0;
  Signature signature_;
  std::vector<Column> columns_;
  std::vector<ColumnRun> runs_;  // the same columns
  std::vector<Edge> edges_;
  ArchetypeContext* context_;
};

inline ColumnSet Rows::handles() const { return {chunk, archetype->stride()}; }

inline ColumnSet Rows::columns_of(TypeId type) const {
  return {chunk + archetype->offset_of(type) * archetype->stride(), archetype->stride()};
}

}  // namespace muster::detail
