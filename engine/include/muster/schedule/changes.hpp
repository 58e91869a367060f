// The parameters by which a system learns what has become of a component since it last ran. Changes are found
// by comparing with a copy, so systems that write pay nothing.
#pragma once

#include <cstring>

#include "muster/ecs/detail/type_registry.hpp"
#include "muster/schedule/detail/call.hpp"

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

enum class ChangeKind : std::uint8_t { absent, same, changed, added };

/// What a system is told in the run that is starting.
template <class T>
struct ChangeReport {
  std::uint64_t system = 0;
  std::vector<ChangeKind> kinds;    // by entity index
  std::vector<Observed<T>> former;  // the same; set only where changed or added
  std::vector<Observed<T>> added;
  std::vector<Observed<T>> removed;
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

template <class T>
void compare_with_last_seen(const Call& call, LastSeen<T>& last_seen, ChangeReport<T>& report) {
  std::as_const(*call.world).each(*call.executor, [&](Entity entity, const T& value) {
    std::uint32_t& generation = last_seen.generations[entity.index];
    T& seen = last_seen.values[entity.index];
    ChangeKind& kind = report.kinds[entity.index];
    const bool known = generation == entity.generation;
    // Components have no padding, and bits are what counts.
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
    if (known && (std::is_empty_v<T> || std::memcmp(&seen, &value, sizeof(T)) == 0)) {
      kind = ChangeKind::same;
      return;
    }
    kind = known ? ChangeKind::changed : ChangeKind::added;
    report.former[entity.index] = {{entity.index, generation}, seen};
    generation = entity.generation;
    seen = value;
  });
}

/// Brings the system's copy up to date, and notes the differences: with `lists`, also who came and went.
template <class T>
void find_changes(const Call& call, bool lists) {
  LastSeen<T>& last_seen = entry_for(call, &Seen<T>::sights);
  ChangeReport<T>& report = entry_for(call, &ChangeReports<T>::all);
  const std::size_t slots = call.world->storage().entities().slots();
  last_seen.generations.resize(slots);
  last_seen.values.resize(slots);
  report.former.resize(slots);
  report.kinds.resize(slots);
  std::ranges::fill(report.kinds, ChangeKind::absent);
  compare_with_last_seen(call, last_seen, report);

  for (auto* list : {&report.added, &report.removed}) {
    list->clear();
    if (lists) list->reserve(report.former.capacity());
  }
  for (std::uint32_t index = 0; index < slots; ++index) {
    const ChangeKind kind = report.kinds[index];
    const Entity entity{index, last_seen.generations[index]};
    if (kind == ChangeKind::absent && entity) {
      if (lists) report.removed.push_back({entity, last_seen.values[index]});
      last_seen.generations[index] = 0;
      last_seen.values[index] = T{};
    } else if (kind == ChangeKind::added && lists) {
      if (report.former[index].entity) report.removed.push_back(report.former[index]);
      report.added.push_back({entity, last_seen.values[index]});
    }
  }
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

  static void observe(const Call& call) { find_changes<T>(call, Lists); }

  template <class Context>
  explicit WatchBinding(const Context& call) : chunk(call.chunk) {
    if constexpr (std::is_same_v<Context, Call>) {
      report = &entry_for(call, &ChangeReports<T>::all);
    } else {
      static_assert(sizeof(T) == 0,
                    "Changed, Added and Observer compare with a system's last run. Make them the system's "
                    "own parameters.");
    }
  }

  std::uint32_t index_at(std::size_t row) const { return detail::load<Entity>(chunk, row).index; }

  const std::byte* chunk;
  const ChangeReport<T>* report = nullptr;
};

template <class T>
struct Binding<Added<T>> : WatchBinding<T, false> {
  using WatchBinding<T, false>::WatchBinding;
  static constexpr std::array terms{term<T>(Use::with), term<T>(Use::watch)};

  Added<T> load(std::size_t row) const {
    return {{this->report->kinds[this->index_at(row)] == ChangeKind::added}};
  }
};

template <class T>
struct Binding<Changed<T>> : WatchBinding<T, false> {
  using WatchBinding<T, false>::WatchBinding;
  static constexpr std::array terms{term<T>(Use::with), term<T>(Use::watch)};

  Changed<T> load(std::size_t row) const {
    const std::uint32_t index = this->index_at(row);
    const ChangeKind kind = this->report->kinds[index];
    if (kind == ChangeKind::changed) return {{true}, this->report->former[index].value};
    return {{kind == ChangeKind::added}, std::nullopt};
  }
};

template <class T>
struct Binding<Observer<T>> : WatchBinding<T, true> {
  using WatchBinding<T, true>::WatchBinding;
  static constexpr std::array terms{term<T>(Use::watch)};

  Observer<T> load(std::size_t /*row*/) const { return {this->report->added, this->report->removed}; }
};

}  // namespace detail
}  // namespace muster
