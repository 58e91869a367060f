// The patterns on EnTT at its best: owning groups wherever they can serve, storages and views looked up once,
// the forms that take ranges, and a writer that reports each change.
#include "bench/systems/patterns.hpp"

#include <entt/entity/mixin.hpp>
#include <entt/entity/registry.hpp>

namespace bench::systems {
namespace {

using muster::Transform;

template <std::size_t Number>
struct Tag {};

template <std::size_t Number>
struct Value {
  Vec2 value;
};

class OnEntt : public Contestant {
 protected:
  void add_tags(entt::entity entity, std::uint32_t bits) {
    [&]<std::size_t... Number>(std::index_sequence<Number...>) {
      (((bits >> Number & 1U) != 0 ? registry.emplace<Tag<Number>>(entity) : void()), ...);
    }
    (std::make_index_sequence<archetypes::tags>());
  }

  std::uint64_t sum_of_places() const {
    std::uint64_t sum = 0;
    registry.view<Place>().each([&](Place place) { sum += fingerprint({place.x, place.y, place.z}); });
    return sum;
  }

  entt::registry registry;
};

class Archetypes final : public OnEntt {
 public:
  Archetypes() {
    for (std::uint32_t number = 0; number < archetypes::entities; ++number) {
      const entt::entity entity = registry.create();
      registry.emplace<Place>(entity, place_of(number));
      registry.emplace<Drift>(entity, first_drift);
      add_tags(entity, number % archetypes::combinations);
    }
  }

  [[gnu::flatten]] void tick() override {
    moving_.each([](Place& place, const Drift& by) { drift(place, by); });
  }

  std::uint64_t outcome() const override { return sum_of_places(); }

 private:
  decltype(registry.group<Place, Drift>()) moving_ = registry.group<Place, Drift>();
};

// Views, since the systems' pairs overlap and a component can be in only one owning group.
class ManySystems final : public OnEntt {
 public:
  ManySystems() {
    for (std::uint32_t number = 0; number < many_systems::entities; ++number) {
      const entt::entity entity = registry.create();
      [&]<std::size_t... Number>(std::index_sequence<Number...>) {
        (registry.emplace<Value<Number>>(entity, many_systems::first_value(number, Number)), ...);
      }
      (std::make_index_sequence<many_systems::values>());
      add_tags(entity, number % (1U << many_systems::tags));
    }
  }

  [[gnu::flatten]] void tick() override {
    [&]<std::size_t... System>(std::index_sequence<System...>) {
      (ease<Value<many_systems::written_by(System)>, Value<many_systems::read_by(System)>>(), ...);
    }
    (std::make_index_sequence<many_systems::systems>());
  }

  std::uint64_t outcome() const override {
    std::uint64_t sum = 0;
    registry.view<Value<0>>().each([&](Value<0> one) { sum += fingerprint({one.value.x, one.value.y}); });
    return sum;
  }

 private:
  template <class Own, class Other>
  void ease() {
    registry.view<Own, const Other>().each(
        [](Own& own, const Other& other) { own.value = many_systems::eased(own.value, other.value); });
  }
};

// No group, whose upkeep would cost more than it saves.
class Churn final : public OnEntt {
 public:
  Churn() {
    for (std::uint32_t number = 0; number < churn::entities; ++number) {
      const entt::entity entity = registry.create();
      places_.emplace(entity, place_of(number));
      registry.emplace<Drift>(entity, first_drift);
      registry.emplace<churn::Life>(entity, 1 + number % churn::lifetime);
    }
  }

  [[gnu::flatten]] void tick() override {
    dead_.clear();
    born_.clear();
    registry.view<churn::Life>().each([&](entt::entity entity, churn::Life& life) {
      if (--life.left > 0) return;
      const Place place = places_.get(entity);
      dead_.push_back(entity);
      born_.push_back({place.x, place.y + 1, place.z});
    });
    registry.destroy(dead_.begin(), dead_.end());
    registry.create(dead_.begin(), dead_.end());
    places_.insert(dead_.begin(), dead_.end(), born_.begin());
    registry.insert(dead_.begin(), dead_.end(), first_drift);
    registry.insert(dead_.begin(), dead_.end(), churn::Life{churn::lifetime});
  }

  std::uint64_t outcome() const override { return sum_of_places(); }

 private:
  entt::storage_for_t<Place>& places_ = registry.storage<Place>();
  std::vector<entt::entity> dead_;
  std::vector<Place> born_;
};

// Parents are made first, and the group keeps its storages in step, so one pass through those does.
class Transforms final : public OnEntt {
 public:
  explicit Transforms(bool changing) : changing_(changing) {
    for (std::uint32_t tree = 0; tree < transforms::trees; ++tree) grow(entt::null, transforms::depth);
  }

  [[gnu::flatten]] void tick() override {
    if (changing_) {
      const Parent parent = registry.get<Parent>(last_);
      registry.destroy(last_);
      grow(parent.entity, 1);
    }
    auto own = registry.storage<Transform>().rbegin();
    auto placed = placed_.rbegin();
    auto& parents = registry.storage<Parent>();
    for (auto parent = parents.rbegin(), end = parents.rend(); parent != end; ++parent, ++own, ++placed)
      placed->value = parent->entity == entt::null ? *own : placed_.get(parent->entity).value * *own;
  }

  std::uint64_t outcome() const override {
    std::uint64_t sum = 0;
    for (const Placed& placed : placed_) sum += fingerprint({placed.value.at.x, placed.value.at.y});
    return sum;
  }

 private:
  struct Placed {
    Transform value;
  };
  struct Parent {
    entt::entity entity;
  };

  void grow(entt::entity parent, int depth) {
    const entt::entity entity = last_ = registry.create();
    registry.emplace<Transform>(entity, transforms::local_of(made_++));
    registry.emplace<Placed>(entity);
    registry.emplace<Parent>(entity, parent);
    for (int child = 0; depth > 1 && child < transforms::children; ++child) grow(entity, depth - 1);
  }

  decltype(registry.group<Transform, Placed, Parent>()) nodes_ = registry.group<Transform, Placed, Parent>();
  entt::storage_for_t<Placed>& placed_ = registry.storage<Placed>();
  bool changing_;
  std::uint32_t made_ = 0;
  entt::entity last_ = entt::null;
};

class Changes final : public OnEntt {
 public:
  explicit Changes(bool by_system) : by_system_(by_system) {
    for (std::uint32_t number = 0; number < changes::entities; ++number) {
      const entt::entity entity = registry.create();
      healths_.emplace(entity, number);
      registry.emplace<changes::Timer>(entity, changes::timer_of(number));
    }
    hurt();
    changed_.on_update<changes::Health>();
  }

  [[gnu::flatten]] void tick() override {
    hurt();
    for (const entt::entity entity : changed_) sum_ += fingerprint_of(healths_.get(entity).left);
    changed_.clear();
  }

  std::uint64_t outcome() const override { return sum_; }

 private:
  void hurt() {
    const auto hurt_one = [&](entt::entity entity) {
      healths_.patch(entity, [](changes::Health& health) { ++health.left; });
    };
    if (by_system_) {
      const auto now = static_cast<std::uint32_t>(tick_ % changes::a_tick);
      registry.view<changes::Timer>().each([&](entt::entity entity, changes::Timer timer) {
        if (timer.due == now) hurt_one(entity);
      });
    } else {
      for (std::uint32_t nth = 0; nth < changes::a_tick; ++nth)
        hurt_one(entt::entity{changes::victim(tick_, nth)});
    }
    ++tick_;
  }

  bool by_system_;
  entt::storage_for_t<changes::Health>& healths_ = registry.storage<changes::Health>();
  entt::storage_for_t<entt::reactive>& changed_ = registry.storage<entt::reactive>();
  std::uint64_t tick_ = 0;
  std::uint64_t sum_ = 0;
};

}  // namespace

std::unique_ptr<Contestant> entt_pattern(Pattern pattern) {
  switch (pattern) {
    case Pattern::archetypes: return std::make_unique<Archetypes>();
    case Pattern::many_systems: return std::make_unique<ManySystems>();
    case Pattern::churn: return std::make_unique<Churn>();
    case Pattern::transforms: return std::make_unique<Transforms>(false);
    case Pattern::changing_trees: return std::make_unique<Transforms>(true);
    case Pattern::set_by_handle: return std::make_unique<Changes>(false);
    case Pattern::set_by_system: break;
  }
  return std::make_unique<Changes>(true);
}

}  // namespace bench::systems
