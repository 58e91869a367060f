// The type-erased half of a world: which entities exist, and the archetypes that hold their rows.
#pragma once

#include <atomic>

#include "muster/core/executor.hpp"
#include "muster/ecs/detail/archetype.hpp"
#include "muster/ecs/detail/entity_table.hpp"
#include "muster/ecs/detail/write_log.hpp"

namespace muster::detail {

/// Where one entity's value of one component is.
struct Cell {
  ColumnSet columns = {};
  std::size_t row = 0;

  /// Whether there is such a value.
  explicit operator bool() const { return columns.first != nullptr; }

  /// Of a switchable component.
  std::uint8_t& enabled() const { return columns.switches()[row]; }
};

class Storage {
 public:
  using VisitRows = FunctionRef<void(const Rows&)>;

  /// While one exists, rows must stay where they are, so whatever would move them throws Misuse.
  class Lock {
   public:
    explicit Lock(const Storage& storage) : locks_(storage.locks_) {
      locks_.fetch_add(1, std::memory_order_relaxed);
    }
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock() { locks_.fetch_sub(1, std::memory_order_relaxed); }

   private:
    std::atomic<int>& locks_;
  };

  /// Marks a loop with these terms as running on several threads, for `require_no_race`.
  class ParallelLoop {
   public:
    ParallelLoop(const Storage& storage, std::span<const Term> terms, bool writes)
        : marked_(writes ? &storage.parallel_loop_ : nullptr) {
      if (marked_ != nullptr) *marked_ = terms;
    }
    ParallelLoop(const ParallelLoop&) = delete;
    ParallelLoop& operator=(const ParallelLoop&) = delete;
    ~ParallelLoop() {
      if (marked_ != nullptr) *marked_ = {};
    }

   private:
    std::span<const Term>* marked_;
  };

  explicit Storage(SingletonTable& singletons);

  const EntityTable& entities() const { return entities_; }

  /// For putting back a whole state, where the caller keeps handles and rows in step.
  EntityTable& entities() { return entities_; }

  /// Adds it if there is none. The components must be sorted by name.
  Archetype& archetype_with(const Signature& components);

  /// Whether `archetype_with` would add one. Throws the Misuse that it would for a name that is taken.
  bool lacks_archetype(const Signature& components) const;
  static void require_room_for_archetypes(std::size_t count);

  /// By number.
  Archetype& archetype(std::uint32_t number) const { return *archetypes_[number]; }

  /// The entity must be alive.
  const Archetype& archetype_of(Entity entity) const { return archetype(entities_.locate(entity).archetype); }

  /// Sorted by signature: the order of every iteration.
  std::span<Archetype* const> archetypes() const { return ordered_; }

  /// Whether it is enabled or not.
  MUSTER_INLINE Cell find(Entity entity, TypeId type) const {
    const Location location = entities_.locate(entity);
    return location.archetype != EntityTable::nowhere ? find(location, type) : Cell{};
  }

  MUSTER_INLINE Cell find(Location location, TypeId type) const {
    const Archetype& archetype = *archetypes_[location.archetype];
    const std::uint32_t offset = archetype.offset_of(type);
    if (offset == 0) return {};
    const ColumnSet columns = archetype.columns_at(offset, location.row);
    if (columns.first == nullptr) MUSTER_UNREACHABLE();
    return {columns, location.row % chunk_rows};
  }

  /// These make entities in consecutive rows, and leave their components for the caller, or `fill`, to set.
  Rows create(std::span<const ComponentInfo* const> components);
  void create(std::span<const ComponentInfo* const> components, std::size_t count, VisitRows fill);

  /// Checks that the copies will match `terms`, makes them in consecutive rows, and returns where the first
  /// is.
  Location instantiate(Entity prefab, std::size_t count, std::span<const Term> terms);

  Entity entity_at(Location location) const { return archetypes_[location.archetype]->entity(location.row); }

  /// The same as destroying them one by one. The last row of an archetype fills each gap.
  void destroy(std::span<const Entity> entities, Executor& executor);
  void destroy(Entity entity);

  /// Adds the component, uninitialised, if the entity lacks it, and else removes it. The entity must be
  /// alive. Returns where it is then.
  Rows toggle(Entity entity, const ComponentInfo& component);

  /// These change every entity that fits the terms. `assign` stores the component's value.
  void destroy_all(std::span<const Term> terms);
  void set_all(std::span<const Term> terms, const ComponentInfo& component, VisitRows assign);
  void remove_all(std::span<const Term> terms, const ComponentInfo& component);
  void switch_all(std::span<const Term> terms, TypeId type, bool enabled);

  std::size_t bytes_held() const;
  std::size_t count(std::span<const Term> terms) const;
  Entity nth(std::span<const Term> terms, std::size_t ordinal) const;
  void visit(std::span<const Term> terms, VisitRows visit) const;
  void visit(std::span<const Term> terms, Executor& executor, VisitRows visit) const;
  void visit(Location first, std::size_t count, VisitRows visit) const;

  void require_unlocked(std::string_view change) const {
    if (locks_.load(std::memory_order_relaxed) > 0) refuse(change);
  }

  /// Throws Misuse if a ParallelLoop writes one of the components that these terms touch.
  void require_no_race(std::span<const Term> touched) const {
    if (!parallel_loop_.empty()) [[unlikely]] {
      check_race(touched);
    }
  }

  /// The same for a loop that is about to start. It must not write if it is itself part of work on the
  /// workers.
  void require_no_race_in_loop(std::span<const Term> touched, bool writes) const {
    if (writes && (on_workers_ || !parallel_loop_.empty())) refuse_inner_writes();
    require_no_race(touched);
  }

  void set_on_workers(bool on_workers) { on_workers_ = on_workers; }

  ThrowLog& throws() { return context_.throws; }

  /// Whatever changes a component without a call of this class must note it here.
  WriteLog& writes() const { return writes_; }

  /// Counts the changes to parents and children.
  std::uint64_t& family_changes() { return family_changes_; }

  /// While this stays the same, so do the archetypes, the chunks that each has in use, and their addresses.
  std::uint64_t chunk_changes() const { return context_.chunk_changes + archetypes_.size(); }

 private:
  [[noreturn]] MUSTER_COLD static void refuse(std::string_view change);
  [[noreturn]] MUSTER_COLD static void refuse_inner_writes();
  void check_race(std::span<const Term> touched) const;
  const ComponentInfo* registered(const ComponentInfo& component);
  const Archetype::Edge& edge(Archetype& from, const ComponentInfo& component) {
    const Archetype::Edge* known = from.edge(component.id);
    return known != nullptr ? *known : link(from, component);
  }
  const Archetype::Edge& link(Archetype& from, const ComponentInfo& component);
  Archetype& archetype_to_create(std::span<const ComponentInfo* const> components);
  Archetype& find_or_add(Signature signature);
  std::size_t destroy_in(Archetype& archetype, std::span<const Entity> entities, Executor& executor);
  Location append(Archetype& archetype, std::size_t count, VisitRows fill);

  void visit_holders(std::span<const Term> terms, TypeId type, VisitRows visit) const;
  void link_all(std::span<const Term> terms, const ComponentInfo& component, bool adding);
  void toggle_all(std::span<const Term> terms, const ComponentInfo& component, bool adding,
                  VisitRows arrived);
  void extract(Archetype& archetype, std::span<const Term> terms, VisitRows leave);

  ArchetypeContext context_;
  mutable WriteLog writes_;
  EntityTable entities_;
  std::vector<std::unique_ptr<Archetype>> archetypes_;  // by number; the first has no components
  std::vector<Archetype*> ordered_;
  Signature components_;  // all that were ever used
  std::vector<const ComponentInfo*> last_created_with_;
  Archetype* last_created_in_ = nullptr;
  mutable std::atomic<int> locks_ = 0;
  mutable std::span<const Term> parallel_loop_;
  bool on_workers_ = false;
  std::uint64_t family_changes_ = 0;
};

// An iteration cut into blocks of a fixed number of entities, wherever chunks and archetypes end.

/// Sums of floats depend on this, so it can never change.
inline constexpr std::size_t block_entities = 512;

/// How many blocks are under way at once. No result depends on it.
inline constexpr std::size_t round_blocks = 256;

/// Goes through the blocks in rounds. `visit(slot, rows)` gets one block's rows in order, on one thread, and
/// `slot` counts the round's blocks. `finish(count)` follows each round, on the calling thread.
void visit_blocks(const Storage& storage, std::span<const Term> terms, Executor& executor,
                  FunctionRef<void(std::size_t slot, const Rows&)> visit,
                  FunctionRef<void(std::size_t count)> finish);

}  // namespace muster::detail
