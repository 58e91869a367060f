// The parameters by which a system learns what has become of a component since it last ran. Changes are found
// by comparing with a copy, wherever the world has noted a write.
#pragma once

#include <cstring>

#include "muster/ecs/detail/type_registry.hpp"
#include "muster/schedule/detail/change_finder.hpp"

namespace muster {

/// An entity with the value of one component.
template <Component T>
struct Observed {
  Entity entity;
  T value;
};

namespace detail {

/// What one system saw when it last ran, by entity index. Any contents are safe.
template <class T>
struct LastSeen {
  std::uint64_t system = 0;                // the hash of its name
  std::vector<std::uint32_t> generations;  // 0 where it saw nothing
  std::vector<T> values;
};

template <class T>
constexpr auto muster_describe(Describe<LastSeen<T>> /*type*/) {
  return Description<&LastSeen<T>::system, &LastSeen<T>::generations, &LastSeen<T>::values>{
      "Sight", Role::fields, "system, generations, values"};
}

template <class T>
struct Seen {
  std::vector<LastSeen<T>> sights;
};

template <class T>
constexpr auto muster_describe(Describe<Seen<T>> /*type*/) {
  return Description<&Seen<T>::sights>{wrapped_name<seen_name, T>, Role::singleton, "sights"};
}

/// A list to which each block of indices adds its own part.
template <class T>
class BlockList {
 public:
  void clear(std::size_t indices) {
    items_.reserve(indices);
    counts_.assign(indices / ChangeFinder::block_size + 1, 0);
  }

  void add(std::size_t block, const T& item) {
    items_[block * ChangeFinder::block_size + counts_[block]++] = item;
  }

  /// Closes the gaps between the parts.
  std::span<const T> join() {
    std::size_t size = 0;
    for (std::size_t block = 0; block < counts_.size(); size += counts_[block++]) {
      if (counts_[block] > 0)
        std::memmove(&items_[size], &items_[block * ChangeFinder::block_size], counts_[block] * sizeof(T));
    }
    return {items_.data(), size};
  }

 private:
  Scratch<T> items_;
  std::vector<std::size_t> counts_;
};

/// What a system is told in the run that is starting.
template <class T>
struct ChangeReport {
  std::uint64_t system = 0;
  ChangeFinder finder;
  Scratch<std::optional<T>> before;  // by position; set only in rows that have changed
  BlockList<Observed<T>> adding;
  BlockList<Observed<T>> removing;
  std::span<const Observed<T>> added;
  std::span<const Observed<T>> removed;
};

template <class T>
struct ChangeReports {
  std::vector<ChangeReport<T>> all;
};

template <class T>
constexpr auto muster_describe(Describe<ChangeReports<T>> /*type*/) {
  return Description<>{wrapped_name<findings_name, T>, Role::derived, ""};
}

template <class Holder, class Entry>
Entry& entry_for(const Call& call, std::vector<Entry> Holder::*list) {
  auto* holder = call.world->find_singleton<Holder>();
  std::vector<Entry>& entries = (holder != nullptr ? *holder : call.world->set_singleton(Holder{})).*list;
  for (Entry& entry : entries) {
    if (entry.system == call.stream) return entry;
  }
  entries.emplace_back().system = call.stream;
  return entries.back();
}

template <class T, bool Lists>
void compare_with_last_seen(std::size_t block, Suspect& suspect, LastSeen<T>& last_seen,
                            ChangeReport<T>& report) {
  const std::uint32_t index = suspect.entity.index;
  const Observed<T> seen{{index, last_seen.generations[index]}, last_seen.values[index]};
  const bool known = suspect.cell && seen.entity == suspect.entity;
  const T value = suspect.cell ? load<T>(suspect.cell.columns, suspect.cell.row) : T{};
  // Components have no padding, and bits are what counts.
  // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
  if (known && (std::is_empty_v<T> || std::memcmp(&seen.value, &value, sizeof(T)) == 0)) return;
  if (!suspect.cell && !seen.entity) return;

  suspect.changed = static_cast<bool>(suspect.cell);
  last_seen.generations[index] = suspect.cell ? suspect.entity.generation : 0;
  last_seen.values[index] = value;
  if constexpr (Lists) {
    if (!known && seen.entity) report.removing.add(block, seen);
    if (!known && suspect.cell) report.adding.add(block, {suspect.entity, value});
  } else {
    if (suspect.cell)
      new (&report.before[suspect.position])
          std::optional<T>(known ? std::optional(seen.value) : std::nullopt);
  }
}

/// Brings the system's copy up to date, and notes the differences: with `Lists`, who came and went.
template <class T, bool Lists>
void find_changes(const Call& call) {
  LastSeen<T>& last_seen = entry_for(call, &Seen<T>::sights);
  ChangeReport<T>& report = entry_for(call, &ChangeReports<T>::all);
  const std::size_t slots = call.world->storage().entities().slots();
  last_seen.generations.resize(slots);
  last_seen.values.resize(slots);
  const std::size_t positions = report.finder.lay_out_rows(call.world->storage(), type_id<T>);
  report.before.reserve(Lists ? 0 : positions);
  report.adding.clear(Lists ? slots : 0);
  report.removing.clear(Lists ? slots : 0);
  report.finder.find(call, type_id<T>, Switchable<T>, [&](std::size_t block, std::span<Suspect> suspects) {
    for (const Suspect& suspect : suspects) {
      MUSTER_PREFETCH(&last_seen.generations[suspect.entity.index]);
      MUSTER_PREFETCH(&last_seen.values[suspect.entity.index]);
      if (!Lists && suspect.cell) MUSTER_PREFETCH(&report.before[suspect.position]);
    }
    for (Suspect& suspect : suspects) compare_with_last_seen<T, Lists>(block, suspect, last_seen, report);
  });
  report.added = report.adding.join();
  report.removed = report.removing.join();
}

}  // namespace detail

/// As a system's parameter: only entities that have T, and did not when the system last ran.
template <Component T>
struct Added : detail::RowFilter {};

/// As a system's parameter: only entities whose T is new, or has other bits than when the system last
/// started.
template <Component T>
struct Changed : detail::RowFilter {
  /// The value then. Empty if the component is new.
  std::optional<T> before;
};

/// As a system's parameter: the entities that have gained or lost T since the system last ran, by ascending
/// index.
template <Component T>
struct Observer {
  std::span<const Observed<T>> added;

  /// With the value that the system last saw. The component was removed or disabled, or the entity destroyed.
  std::span<const Observed<T>> removed;
};

namespace detail {

template <class T, bool Lists>
struct WatchBinding : BasicBinding {
  static constexpr bool independent = false;

  static void observe(const Call& call) { find_changes<T, Lists>(call); }

  template <class Context>
  explicit WatchBinding(const Context& call) {
    if constexpr (std::is_same_v<Context, Call>) {
      report = &entry_for(call, &ChangeReports<T>::all);
      if constexpr (!Lists) {
        before = &report->before[report->finder.position_of(call)];
        changed_rows = report->finder.changed_rows(call);
      }
    } else {
      static_assert(sizeof(T) == 0,
                    "Changed, Added and Observer compare with a system's last run. Make them the system's "
                    "own parameters.");
    }
  }

  Changed<T> change_in(std::size_t row) const {
    if ((changed_rows[row / 64] >> row % 64 & 1U) == 0) return {{false}, std::nullopt};
    return {{true}, before[row]};
  }

  const std::optional<T>* before = nullptr;
  std::span<const std::uint64_t> changed_rows;
  const ChangeReport<T>* report = nullptr;
};

template <class T>
struct Binding<Added<T>> : WatchBinding<T, false> {
  using WatchBinding<T, false>::WatchBinding;
  static constexpr std::array terms{term<T>(Use::with), term<T>(Use::watch)};

  Added<T> load(std::size_t row) const {
    const Changed<T> change = this->change_in(row);
    return {{change.admitted && !change.before}};
  }
};

template <class T>
struct Binding<Changed<T>> : WatchBinding<T, false> {
  using WatchBinding<T, false>::WatchBinding;
  static constexpr std::array terms{term<T>(Use::with), term<T>(Use::watch)};

  Changed<T> load(std::size_t row) const { return this->change_in(row); }
};

template <class T>
struct Binding<Observer<T>> : WatchBinding<T, true> {
  using WatchBinding<T, true>::WatchBinding;
  static constexpr std::array terms{term<T>(Use::watch)};

  Observer<T> load(std::size_t /*row*/) const { return {this->report->added, this->report->removed}; }
};

}  // namespace detail
}  // namespace muster
