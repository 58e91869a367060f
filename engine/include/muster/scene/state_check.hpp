// Helps to write Scene::check.
#pragma once

#include "muster/scene/command.hpp"

namespace muster {

/// The components that a kind of entity may have or lack.
template <class... T>
struct Perhaps {};

/// A scene tells it what a state consists of, and what must hold. The first failure ends the check, so each
/// line may rely on those before it. Whatever the scene has not mentioned by the end is refused.
class StateCheck {
 public:
  /// No float may be NaN, or further from zero than this, so that the product of any two is finite.
  static constexpr float largest_number = 1e15F;

  /// Returns the first failure. A Misuse from `examine`, as for a missing component, counts as one.
  static Refusal run(const World& world, FunctionRef<void(StateCheck&)> examine);

  /// For Scene::check_edit. Of all entities only this one is checked, and nothing needs to be mentioned. So
  /// `examine` must hold each rule that reads a component, and one that reads another entity's needs `run`.
  static Refusal run_for(Entity edited, const World& world, FunctionRef<void(StateCheck&)> examine);

  const World& world() const { return *world_; }

  /// A singleton that must be there, and one that need not be.
  template <Singleton T>
  const T& singleton() {
    optional_singleton<T>();
    return world_->singleton<T>();
  }

  template <Singleton T>
  const T* optional_singleton() {
    singletons_.push_back(type_id<T>);
    return world_->find_singleton<T>();
  }

  /// Allows entities that have all of these components, and no others but the optional ones.
  template <Component... Required, Component... Optional>
  void kind(Perhaps<Optional...> /*optional*/ = {}) {
    kinds_.push_back({{type_id<Required>...}, {type_id<Optional>...}});
  }

  /// Allows parents and children.
  void allow_hierarchy() { allows_hierarchy_ = true; }

  /// `holds(T)` must be true of every such component, also in prefabs and where it is disabled. It may take
  /// the entity as well.
  template <Component T, class Holds>
  void every(Holds holds) const {
    for_each_with(type_id<T>, [&](Entity entity) {
      const detail::Cell cell = world_->storage().find(entity, type_id<T>);
      const T value = detail::load<T>(cell.columns, cell.row);
      bool good = false;
      if constexpr (std::is_invocable_v<Holds, T>) {
        good = holds(value);
      } else {
        good = holds(value, entity);
      }
      if (!good) refuse_value(entity, type_name<T>);
    });
  }

  static void require(bool holds, std::string_view problem);

  /// What `declare` declares must hold values that it would accept as input.
  static void require_readable(std::string_view what, FunctionRef<void(Form&)> declare);

 private:
  struct Kind {
    std::vector<TypeId> required;
    std::vector<TypeId> optional;
  };

  StateCheck(const World& world, Entity only) : world_(&world), only_(only) {}

  void for_each_with(TypeId component, FunctionRef<void(Entity)> visit) const;
  [[noreturn]] static void refuse_value(Entity entity, std::string_view name);
  void check_floats_of(Entity entity) const;
  void refuse_unmentioned() const;

  const World* world_;
  Entity only_;  // or none, for all
  std::vector<TypeId> singletons_;
  std::vector<Kind> kinds_;
  bool allows_hierarchy_ = false;
};

}  // namespace muster
