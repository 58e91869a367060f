// Marks the entities whose watched components may have changed, so that a watcher need look only at those.
#pragma once

#include <memory>

#include "muster/ecs/detail/archetype.hpp"

namespace muster::detail {

/// Marking too many only costs time, but a write that is not noted is missed until the next load. Threads may
/// note different entities at once.
class WriteLog {
 public:
  /// What has been noted for one watcher of one component, until the watcher clears it.
  struct Marks {
    TypeId type;
    std::uint64_t watcher;
    std::vector<std::uint8_t> by_index = {};  // 0 or 1; an index past the end counts as marked
  };

  /// Adds them if they are new. They keep their address.
  Marks& marks_for(TypeId type, std::uint64_t watcher);

  /// The entity has been made or destroyed, or has gained or lost a component.
  void note(Entity entity) {
    for (const std::unique_ptr<Marks>& marks : all_) mark(*marks, entity);
  }

  void note(Entity entity, TypeId type) {
    for (const std::unique_ptr<Marks>& marks : all_) {
      if (marks->type == type) mark(*marks, entity);
    }
  }

  void note(const Rows& rows);
  void note_everyone(TypeId type);

  /// Calls `loop`, which has these terms, and notes the rows in which it has changed a watched component.
  template <class Loop>
  void watch(const Rows& rows, std::span<const Term> terms, const Loop& loop) {
    all_.empty() ? loop() : compare_around(rows, terms, loop);
  }

  template <class Taken, class Loop>
  void watch(const Rows& rows, const Loop& loop) {
    if constexpr (Taken::writes) {
      watch(rows, Taken::terms, loop);
    } else {
      loop();
    }
  }

 private:
  static void mark(Marks& marks, Entity entity) {
    if (entity.index < marks.by_index.size()) marks.by_index[entity.index] = 1;
  }

  void compare_around(const Rows& rows, std::span<const Term> terms, FunctionRef<void()> loop);

  std::vector<std::unique_ptr<Marks>> all_;
};

}  // namespace muster::detail
