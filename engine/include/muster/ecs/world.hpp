// A world: entities, their components, and singletons.
#pragma once

#include <optional>

#include "muster/core/error.hpp"
#include "muster/ecs/detail/binding.hpp"
#include "muster/ecs/singleton.hpp"

namespace muster {

/// The hash of one component or singleton type's part of a world.
struct TypeHash {
  std::string_view type;
  std::uint64_t hash;
};

/// Components are read and written by value, because their fields are stored apart. Iteration goes by
/// archetype, in the order of their components' names, then by row. Creating, destroying, adding, removing,
/// enabling and disabling throw Misuse during an iteration; systems use Commands. A disabled component counts
/// as absent.
class World {
 public:
  /// Makes an entity with these components.
  template <Component... T>
  Entity create(const T&... components) {
    const detail::Rows row = storage_.create(infos_of<T...>());
    (fill(row, row.begin + 1, components), ...);
    return row.entity(row.begin);
  }

  template <class... T>
  requires(!(Component<T> && ...)) Entity create(const T&... /*undeclared*/) {
    static_assert(
        sizeof...(T) == 0,
        "One of these is not a component. Declare it with MUSTER_COMPONENT, or MUSTER_TAG if it is empty.");
    return {};
  }

  /// Makes `count` entities that start with the same values.
  template <Component... T>
  void create_many(std::size_t count, const T&... components) {
    storage_.create(infos_of<T...>(), count, [&]([[maybe_unused]] const detail::Rows& rows) {
      (fill(rows, rows.end, components), ...);
    });
  }

  /// Makes a pattern for `instantiate`. Systems and queries skip it.
  template <Component... T>
  Entity create_prefab(const T&... components) {
    return create(Prefab{}, components...);
  }

  /// Makes a copy of a prefab, or of any entity, with its buffers and descendants. `changed` replace
  /// components that it has, and enable them.
  template <Component... T>
  Entity instantiate(Entity prefab, const T&... changed) {
    static constexpr auto enabled_or_not = [] {
      auto terms = detail::Parameters<T...>::terms;
      for (detail::Term& term : terms) term.switchable = false;
      return terms;
    }();
    const Entity entity = storage_.entity_at(make_copies(prefab, 1, enabled_or_not));
    (overwrite(entity, changed), ...);
    return entity;
  }

  void instantiate_many(Entity prefab, std::size_t count) { make_copies(prefab, count, {}); }

  /// Makes `count` copies, then calls `setup` for each in order, with parameters as for `each`.
  template <class Function>
  void instantiate_many(Entity prefab, std::size_t count, Function setup) {
    using Taken = detail::ParametersOf<Function>;
    storage_.visit(make_copies(prefab, count, Taken::terms), count, [&](const detail::Rows& rows) {
      Taken::template run<detail::Loop::ordered>(rows, setup);
    });
  }

  /// Its descendants go with it. Does nothing to an entity that is not alive.
  void destroy(Entity entity) {
    singletons_.has_attachments() ? destroy_attached({&entity, 1}) : storage_.destroy(entity);
  }

  void destroy(std::span<const Entity> entities) {
    InlineExecutor here;
    destroy(entities, here);
  }

  bool alive(Entity entity) const {
    return storage_.entities().locate(entity).archetype != detail::EntityTable::nowhere;
  }

  template <Component T>
  bool has(Entity entity) const {
    return static_cast<bool>(enabled_cell<T>(entity));
  }

  /// Empty if the entity is not alive or lacks the component.
  template <Component T>
  MUSTER_INLINE std::optional<T> find(Entity entity) const {
    require_no_race<T>();
    const detail::Cell cell = enabled_cell<T>(entity);
    if (!cell) return std::nullopt;
    return detail::load<T>(cell.columns, cell.row);
  }

  /// Throws Misuse where `find` would be empty. The copy is const so that assigning to it does not compile.
  template <Component T>
  const T get(Entity entity) const {
    require_no_race<T>();
    const detail::Cell cell = enabled_cell<T>(entity);
    if (!cell)
      misuse({"the entity is not alive or has no ", Switchable<T> ? "enabled " : "", type_name<T>,
              "; use find"});
    return detail::load<T>(cell.columns, cell.row);
  }

  /// Adds the component or replaces its value, and enables it. Does nothing to an entity that is not alive.
  template <Component T>
  void set(Entity entity, const T& component) {
    require_no_race<T>();
    if (overwrite(entity, component) || !alive(entity)) return;
    const detail::Rows row = storage_.toggle(entity, detail::component_info<T>());
    fill(row, row.begin + 1, component);
  }

  /// Removes the component, even a disabled one. Does nothing if the entity lacks it.
  template <Component T>
  void remove(Entity entity) {
    if (!storage_.find(entity, type_id<T>)) return;
    storage_.toggle(entity, detail::component_info<T>());
    if constexpr (detail::HasAttachment<T>) detail::AttachedTag<T>::removed(*this, entity);
  }

  /// These do nothing to an entity that is not alive or was never given the component.
  template <Switchable T>
  void enable(Entity entity) {
    switch_to(entity, type_id<T>, true);
  }

  template <Switchable T>
  void disable(Entity entity) {
    switch_to(entity, type_id<T>, false);
  }

  /// Whether `enable` would bring it back.
  template <Switchable T>
  bool is_disabled(Entity entity) const {
    const detail::Cell cell = storage_.find(entity, type_id<T>);
    return cell && cell.enabled() == 0;
  }

  /// These do the same to every entity that fits a filter, as for `count`, and much faster than one by one.
  /// Handles are released in the order of iteration. Entities that move keep their order and come after those
  /// that were there; those that stay keep theirs.
  template <class... Filter>
  void destroy_all() {
    const auto& terms = detail::filter_terms<Filter...>();
    singletons_.has_attachments() ? destroy_all_attached(terms) : storage_.destroy_all(terms);
  }

  template <class... Filter, Component T>
  void set_all(const T& component) {
    storage_.set_all(detail::filter_terms<Filter...>(), detail::component_info<T>(),
                     [&](const detail::Rows& rows) { fill(rows, rows.end, component); });
  }

  template <Component T, class... Filter>
  void remove_all() {
    if constexpr (detail::HasAttachment<T>) {
      storage_.require_unlocked("add or remove a component");
      for (const Entity entity : list_fitting(detail::filter_terms<Filter...>()))
        detail::AttachedTag<T>::removed(*this, entity);
    }
    storage_.remove_all(detail::filter_terms<Filter...>(), detail::component_info<T>());
  }

  template <Switchable T, class... Filter>
  void enable_all() {
    storage_.switch_all(detail::filter_terms<Filter...>(), type_id<T>, true);
  }

  template <Switchable T, class... Filter>
  void disable_all() {
    storage_.switch_all(detail::filter_terms<Filter...>(), type_id<T>, false);
  }

  /// Calls `function` for each entity that fits its parameters: `T&` and `const T&` for required components,
  /// `T*` and `const T*` for optional ones, With, Without, Entity and Ordinal. Arguments last for that call
  /// only, and what it writes to them is stored when it returns.
  template <class Function>
  void each(Function function) {
    iterate<detail::Loop::ordered>(function);
  }

  template <class Function>
  void each(Function function) const {
    static_assert(!detail::ParametersOf<Function>::writes,
                  "This world is const. Take components as const T&.");
    iterate<detail::Loop::ordered>(function);
  }

  /// The same, with chunks spread over threads. Reaching a component that the function writes in any other
  /// way throws Misuse. No call may touch a variable that another one writes.
  template <class Function>
  void each(Executor& executor, const Function& function) {
    iterate<detail::Loop::independent>(function, executor);
  }

  template <class Function>
  void each(Executor& executor, const Function& function) const {
    static_assert(!detail::ParametersOf<Function>::writes,
                  "This world is const. Take components as const T&.");
    iterate<detail::Loop::independent>(function, executor);
  }

  /// How many entities fit, given components, With and Without. Prefabs do not count.
  template <class... Filter>
  std::size_t count() const {
    return storage_.count(detail::filter_terms<Filter...>());
  }

  /// The entity that an iteration with this filter reaches after `ordinal` others, or none.
  template <class... Filter>
  Entity nth(std::size_t ordinal) const {
    return storage_.nth(detail::filter_terms<Filter...>(), ordinal);
  }

  /// Adds the singleton, or assigns to the one that is there.
  template <Singleton T>
  T& set_singleton(T value) {
    if (T* existing = find_singleton<T>()) return *existing = std::move(value);
    storage_.require_unlocked("add a singleton");
    const detail::SingletonInfo& info = detail::singleton_info<T>;
    static_cast<void>(&detail::known_singleton<T>);
    return *static_cast<T*>(singletons_.insert(info, {new T(std::move(value)), info.destroy}));
  }

  template <Singleton T>
  void remove_singleton() {
    storage_.require_unlocked("remove a singleton");
    singletons_.erase(type_id<T>);
  }

  /// Null if there is none. The address stays the same until the singleton is removed.
  template <Singleton T>
  T* find_singleton() {
    return static_cast<T*>(singletons_.find(type_id<T>));
  }

  template <Singleton T>
  const T* find_singleton() const {
    return static_cast<const T*>(singletons_.find(type_id<T>));
  }

  /// Throws Misuse if there is none.
  template <Singleton T>
  T& singleton() {
    return present(find_singleton<T>());
  }

  template <Singleton T>
  const T& singleton() const {
    return present(find_singleton<T>());
  }

  /// Covers all state: handles and their order, components, singletons, and which handles come next.
  std::uint64_t hash() const;

  /// The same state in parts, sorted by name: each component and singleton that there is, and "Entity" for
  /// the handles and which components each has.
  std::vector<TypeHash> hashes_by_type() const;

  /// The memory that chunks of components take.
  std::size_t component_bytes() const { return storage_.bytes_held(); }

  // For the engine's own modules.
  const detail::Storage& storage() const { return storage_; }
  detail::Storage& storage() { return storage_; }
  const detail::SingletonTable& singletons() const { return singletons_; }
  detail::SingletonTable& singletons() { return singletons_; }

  /// Makes it if there is none.
  template <Singleton T>
  T& ensure_singleton() {
    T* existing = find_singleton<T>();
    return existing != nullptr ? *existing : set_singleton(T{});
  }

  template <class T>
  MUSTER_INLINE void require_no_race() const {
    storage_.require_no_race(detail::ComponentBinding<const T>::terms);
  }

  void destroy(std::span<const Entity> entities, Executor& executor) {
    singletons_.has_attachments() ? destroy_attached(entities) : storage_.destroy(entities, executor);
  }

  /// As Storage::instantiate, with what is attached to the prefab.
  detail::Location make_copies(Entity prefab, std::size_t count, std::span<const detail::Term> terms) {
    const detail::Location first = storage_.instantiate(prefab, count, terms);
    if (singletons_.has_attachments()) complete_copies(prefab, first, count);
    return first;
  }

  /// The game's time after its last tick.
  double seconds() const { return static_cast<double>(singleton<Clock>().tick) / tick_rate(); }

  /// Its ticks in a second.
  int tick_rate() const {
    const auto* rate = find_singleton<TickRate>();
    return rate != nullptr ? rate->per_second : ticks_per_second;
  }

 private:
  void destroy_attached(std::span<const Entity> entities);
  void destroy_all_attached(std::span<const detail::Term> terms);
  void complete_copies(Entity prefab, detail::Location first, std::size_t count);

  /// Good until the next call.
  std::span<const Entity> list_fitting(std::span<const detail::Term> terms);

  template <class... T>
  static std::array<const detail::ComponentInfo*, sizeof...(T)> infos_of() {
    static_assert(!detail::any_pair(detail::Binding<With<T...>>::terms,
                                    [](detail::Term, detail::Term) { return true; }),
                  "A component is given twice. Give it once.");
    return {&detail::component_info<T>()...};
  }

  template <class T>
  MUSTER_INLINE static void fill(const detail::Rows& rows, std::size_t end, const T& component) {
    const T value = component;  // which no store can change, so it stays in registers
    const detail::ColumnSet columns = rows.columns_of(type_id<T>);
    for (std::size_t row = rows.begin; row < end; ++row) detail::store_enabled(columns, row, value);
    if constexpr (detail::HasAttachment<T>) detail::AttachedTag<T>::added(rows, end);
  }

  template <class T>
  MUSTER_INLINE detail::Cell enabled_cell(Entity entity) const {
    const detail::Cell cell = storage_.find(entity, type_id<T>);
    if constexpr (Switchable<T>) {
      if (cell && cell.enabled() == 0) return {};
    }
    return cell;
  }

  void switch_to(Entity entity, TypeId type, bool enabled) {
    storage_.require_unlocked("enable or disable a component");
    const detail::Cell cell = storage_.find(entity, type);
    if (!cell) return;
    storage_.writes().note(entity, type);
    cell.enabled() = enabled ? 1 : 0;
  }

  template <class T>
  bool overwrite(Entity entity, const T& component) {
    const detail::Cell cell = storage_.find(entity, type_id<T>);
    if (!cell) return false;
    if constexpr (Switchable<T>) {
      if (cell.enabled() == 0) enable<T>(entity);
    }
    detail::store(cell.columns, cell.row, component);
    storage_.writes().note(entity, type_id<T>);
    return true;
  }

  template <detail::Loop Kind, class Function, class... OnExecutor>
  void iterate(Function& function, OnExecutor&... executor) const {
    using Parameters = detail::ParametersOf<Function>;
    storage_.require_no_race_in_loop(Parameters::terms, Parameters::writes);
    const detail::Storage::ParallelLoop loop(storage_, Parameters::terms,
                                             Parameters::writes && Kind == detail::Loop::independent);
    storage_.visit(Parameters::terms, executor..., [&](const detail::Rows& rows) {
      storage_.writes().template watch<Parameters>(rows,
                                                   [&] { Parameters::template run<Kind>(rows, function); });
    });
  }

  template <class T>
  static T& present(T* singleton) {
    if (singleton == nullptr)
      misuse({"the world has no singleton ", type_name<T>, "; add it with set_singleton"});
    return *singleton;
  }

  detail::SingletonTable singletons_;
  detail::Storage storage_{singletons_};

  // Working space, kept so that a steady tick allocates nothing.
  std::vector<Entity> listed_;
  std::vector<std::pair<Entity, Entity>> copied_;
};

}  // namespace muster
