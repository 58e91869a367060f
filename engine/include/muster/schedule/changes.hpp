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
struct Sight {
  std::uint64_t system = 0;                // the hash of its name
  std::vector<std::uint32_t> generations;  // 0 where it saw nothing
  std::vector<T> values;
};

template <class T>
constexpr auto muster_describe(Describe<Sight<T>> /*type*/) {
  return Description<&Sight<T>::system, &Sight<T>::generations, &Sight<T>::values>{
      "Sight", Role::fields, "system, generations, values"};
}

template <class T>
struct Seen {
  std::vector<Sight<T>> sights;
};

template <class T>
constexpr auto muster_describe(Describe<Seen<T>> /*type*/) {
  return Description<&Seen<T>::sights>{wrapped_name<seen_name, T>, Role::singleton, "sights"};
}

enum class Verdict : std::uint8_t { absent, same, changed, added };

/// What a system is told in the run that is starting.
template <class T>
struct Finding {
  std::uint64_t system = 0;
  std::vector<Verdict> verdicts;    // by entity index
  std::vector<Observed<T>> former;  // the same; set only where changed or added
  std::vector<Observed<T>> added;
  std::vector<Observed<T>> removed;
};

template <class T>
struct Findings {
  std::vector<Finding<T>> all;
};

template <class T>
constexpr auto muster_describe(Describe<Findings<T>> /*type*/) {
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
void compare_with_sight(const Call& call, Sight<T>& sight, Finding<T>& finding) {
  std::as_const(*call.world).each(*call.executor, [&](Entity entity, const T& value) {
    std::uint32_t& generation = sight.generations[entity.index];
    T& seen = sight.values[entity.index];
    Verdict& verdict = finding.verdicts[entity.index];
    const bool known = generation == entity.generation;
    // Components have no padding, and bits are what counts.
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
    if (known && (std::is_empty_v<T> || std::memcmp(&seen, &value, sizeof(T)) == 0)) {
      verdict = Verdict::same;
      return;
    }
    verdict = known ? Verdict::changed : Verdict::added;
    finding.former[entity.index] = {{entity.index, generation}, seen};
    generation = entity.generation;
    seen = value;
  });
}

/// Brings the system's sight up to date, and notes the differences: with `lists`, also who came and went.
template <class T>
void find_changes(const Call& call, bool lists) {
  Sight<T>& sight = entry_for(call, &Seen<T>::sights);
  Finding<T>& finding = entry_for(call, &Findings<T>::all);
  const std::size_t slots = call.world->storage().entities().slots();
  sight.generations.resize(slots);
  sight.values.resize(slots);
  finding.former.resize(slots);
  finding.verdicts.resize(slots);
  std::ranges::fill(finding.verdicts, Verdict::absent);
  compare_with_sight(call, sight, finding);

  for (auto* list : {&finding.added, &finding.removed}) {
    list->clear();
    if (lists) list->reserve(finding.former.capacity());
  }
  for (std::uint32_t index = 0; index < slots; ++index) {
    const Verdict verdict = finding.verdicts[index];
    const Entity entity{index, sight.generations[index]};
    if (verdict == Verdict::absent && entity) {
      if (lists) finding.removed.push_back({entity, sight.values[index]});
      sight.generations[index] = 0;
      sight.values[index] = T{};
    } else if (verdict == Verdict::added && lists) {
      if (finding.former[index].entity) finding.removed.push_back(finding.former[index]);
      finding.added.push_back({entity, sight.values[index]});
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
      finding = &entry_for(call, &Findings<T>::all);
    } else {
      static_assert(sizeof(T) == 0,
                    "Changed, Added and Observer compare with a system's last run. Make them the system's "
                    "own parameters.");
    }
  }

  std::uint32_t index_at(std::size_t row) const { return detail::load<Entity>(chunk, row).index; }

  const std::byte* chunk;
  const Finding<T>* finding = nullptr;
};

template <class T>
struct Binding<Added<T>> : WatchBinding<T, false> {
  using WatchBinding<T, false>::WatchBinding;
  static constexpr std::array terms{term<T>(Use::with), term<T>(Use::watch)};

  Added<T> load(std::size_t row) const {
    return {{this->finding->verdicts[this->index_at(row)] == Verdict::added}};
  }
};

template <class T>
struct Binding<Changed<T>> : WatchBinding<T, false> {
  using WatchBinding<T, false>::WatchBinding;
  static constexpr std::array terms{term<T>(Use::with), term<T>(Use::watch)};

  Changed<T> load(std::size_t row) const {
    const std::uint32_t index = this->index_at(row);
    const Verdict verdict = this->finding->verdicts[index];
    if (verdict == Verdict::changed) return {{true}, this->finding->former[index].value};
    return {{verdict == Verdict::added}, std::nullopt};
  }
};

template <class T>
struct Binding<Observer<T>> : WatchBinding<T, true> {
  using WatchBinding<T, true>::WatchBinding;
  static constexpr std::array terms{term<T>(Use::watch)};

  Observer<T> load(std::size_t /*row*/) const { return {this->finding->added, this->finding->removed}; }
};

}  // namespace detail
}  // namespace muster
