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
  std::size_t size() const { return starts_.size(); }
  std::size_t chunk_bytes() const { return chunk_bytes_; }
  std::size_t bytes_held() const { return loose_.size() * chunk_bytes_ + slabs_.size() * huge_page; }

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
  [[gnu::cold]] void note(Entity entity);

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

/// Consecutive rows of one chunk.
struct Rows {
  const Archetype* archetype = nullptr;
  std::byte* chunk = nullptr;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t ordinal = 0;  // how many entities the iteration visits before `begin`
};

/// Rows are dense: every chunk but the last is full. A chunk starts with the columns of the entities'
/// handles.
class Archetype {
 public:
  struct Move {
    std::uint32_t from;
    std::uint32_t to;
  };

  /// The way to the archetype that differs from this one by just `type`.
  struct Edge {
    struct Shared {
      std::uint32_t from;
      std::uint32_t to;
      std::uint32_t size;
    };

    TypeId type;
    Archetype* target;
    std::vector<Shared> columns;  // of the handles, and of the components that both have
    std::size_t words;            // how many of those, at the front, have 4 bytes a row
  };

  Archetype(std::uint32_t number, Signature signature, SlabPool& slabs, SingletonTable& singletons,
            ThrowLog& throws);

  /// Counts archetypes in the order of their creation, on which no result may depend.
  std::uint32_t number() const { return number_; }
  const Signature& signature() const { return signature_; }

  /// Those of its world, for bindings that have nothing but rows to go by.
  SingletonTable& singletons() const { return *singletons_; }

  /// For a loop over one of its chunks, while it handles an exception from that row.
  [[gnu::cold]] void note_throw(const std::byte* chunk, std::size_t row) const;

  std::uint32_t size() const { return size_; }
  std::size_t bytes_held() const { return chunks_.bytes_held(); }

  std::uint32_t chunk_count() const { return (size_ + chunk_rows - 1) >> chunk_shift; }
  std::byte* chunk(std::uint32_t index) const { return chunks_[index]; }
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

  /// Where in a chunk the component's columns start, or 0 if it is not part of this archetype.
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

  /// Whether its rows can fit. They all do, unless `filters_rows`; a Selection then tells which.
  bool matches(std::span<const Term> terms) const;
  bool filters_rows(std::span<const Term> terms) const;

  Entity entity(std::uint32_t row) const { return load<Entity>(chunk(row >> chunk_shift), row % chunk_rows); }
  void set_entity(std::uint32_t row, Entity entity) {  // NOLINT(readability-make-member-function-const)
    store(chunk(row >> chunk_shift), row % chunk_rows, entity);
  }

  /// Adds uninitialised rows and returns the first. `expected` is the size that further calls will reach.
  std::uint32_t grow(std::uint32_t count, std::size_t expected = 0) {
    if (size_ + count > chunks_.size() * chunk_rows) [[unlikely]] {
      add_chunks(size_ + count, expected);
    }
    size_ += count;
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

  /// Copies handles and components from row to row, in order, a column at a time.
  void move_rows(std::span<const Move> moves);

  /// Sets `count` rows to the values of one row of `source`, for the components that both have.
  void copy_rows(std::uint32_t first, std::uint32_t count, const Archetype& source, std::uint32_t source_row);

  /// Moves the last row into `row`, handle included.
  void erase(std::uint32_t row);

  /// The same, after appending the row to the edge's target. Returns its row there.
  std::uint32_t transfer(std::uint32_t row, const Edge& edge);

  /// Starts to fetch a row that will be overwritten.
  void prefetch(std::uint32_t row) const;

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
    TypeId type = 0;
    std::uint32_t offset = 0;
  };

  void add_chunks(std::size_t rows, std::size_t expected_rows);
  void release_chunks();

  std::byte* cell(Column column, std::uint32_t row) const {
    return chunk(row >> chunk_shift) + column.offset + std::size_t{row % chunk_rows} * column.size;
  }

  // Of a fixed size, so that a type's place is at a distance that the compiler knows.
  std::array<Place, 32> places_;
  std::vector<Place> displaced_;  // those whose place was taken
  Chunks chunks_;
  std::uint32_t size_ = 0;
  std::uint32_t number_;
  Signature signature_;
  std::vector<Column> columns_;
  std::size_t words_ = 0;  // as in an Edge
  std::vector<Edge> edges_;
  SingletonTable* singletons_;
  ThrowLog* throws_;
};

}  // namespace muster::detail
