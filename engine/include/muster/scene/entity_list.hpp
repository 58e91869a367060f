// Lists of entities as a field of a command, such as the units that an order is for.
#pragma once

#include <span>
#include <vector>

#include "muster/config/form.hpp"
#include "muster/ecs/entity.hpp"

namespace muster {

/// A handle as one number, for scripts and dumps. Like the handle, it never names a second entity.
constexpr std::uint64_t entity_id(Entity entity) {
  return std::uint64_t{entity.generation - 1} * max_entities + entity.index;
}

/// Entities, sorted by id, with none twice. Those that were made together take almost no room, in memory, in
/// a replay or on the network.
class EntityList {
 public:
  EntityList() = default;
  explicit EntityList(std::span<const Entity> entities);

  std::size_t size() const { return size_; }

  /// Calls `visit(Entity)` for each.
  template <class Visit>
  void each(Visit visit) const {
    std::uint64_t id = 0;
    for (const Run run : runs_) {
      for (std::uint64_t taken = 0; taken < run.count; ++taken) {
        id += run.step;
        visit(Entity{static_cast<std::uint32_t>(id % max_entities),
                     static_cast<std::uint32_t>(id / max_entities + 1)});
      }
    }
  }

 private:
  friend struct EntityIds;

  /// So many ids, each this much higher than the last.
  struct Run {
    std::uint64_t step;
    std::uint64_t count;
  };

  void assign(std::vector<std::uint64_t> ids);
  bool assign(std::string_view steps, std::size_t most);

  std::vector<Run> runs_;
  std::size_t size_ = 0;
};

/// The rule for an EntityList. It reads a list of ids. It writes a long one as text, which it also reads: the
/// first id, then each step to the next, with `x` and a count if it repeats. "7 1x3 10" is 7, 8, 9, 10
/// and 20.
struct EntityIds {
  std::size_t most = 1'000'000;

  void read(const Place& place, EntityList& member) const;
  static Value write(const EntityList& member);
  std::string expects() const;
};

}  // namespace muster
