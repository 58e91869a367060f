// The patterns on Muster, as plain systems.
#include "muster/schedule/simulation.hpp"
#include "muster/schedule/transform.hpp"

#include "bench/systems/patterns.hpp"

namespace bench::systems {

using namespace muster;

MUSTER_COMPONENT(Place, x, y, z);
MUSTER_COMPONENT(Drift, x, y, z);

namespace churn {
MUSTER_COMPONENT(Life, left);
}

namespace changes {
MUSTER_COMPONENT(Health, left);
MUSTER_COMPONENT(Timer, due);
}  // namespace changes

namespace {

// clang-format off
#define BENCH_TAG(Name) struct Name {}; MUSTER_TAG(Name)
#define BENCH_VALUE(Name) struct Name { Vec2 value; }; MUSTER_COMPONENT(Name, value)
BENCH_TAG(T0); BENCH_TAG(T1); BENCH_TAG(T2); BENCH_TAG(T3); BENCH_TAG(T4);
BENCH_TAG(T5); BENCH_TAG(T6); BENCH_TAG(T7); BENCH_TAG(T8); BENCH_TAG(T9);
BENCH_VALUE(V0); BENCH_VALUE(V1); BENCH_VALUE(V2); BENCH_VALUE(V3);
BENCH_VALUE(V4); BENCH_VALUE(V5); BENCH_VALUE(V6); BENCH_VALUE(V7);
// clang-format on
using Tags = std::tuple<T0, T1, T2, T3, T4, T5, T6, T7, T8, T9>;
template <std::size_t Number>
using Value = std::tuple_element_t<Number, std::tuple<V0, V1, V2, V3, V4, V5, V6, V7>>;

void add_tags(World& world, Entity entity, std::uint32_t bits) {
  std::apply([&](auto... tag) { (((bits % 2 != 0 ? world.set(entity, tag) : void()), bits /= 2), ...); },
             Tags{});
}

struct Machine {
  Executor& executor;
  Simd simd;
};

class Played : public Contestant {
 public:
  Played(const Schedule& schedule, Machine machine)
      : simulation_(schedule, machine.executor, {.simd = machine.simd}) {}
  void tick() override { simulation_.tick(); }

  World& world() { return simulation_.world(); }

 protected:
  template <class Component>
  std::uint64_t sum_of(auto function) const {
    return Query<Component>(simulation_.world()).sum(function);
  }

  std::uint64_t sum_of_places() const {
    return sum_of<Place>([](Place place) { return fingerprint({place.x, place.y, place.z}); });
  }

 private:
  Simulation simulation_;
};

struct Archetypes final : Played {
  explicit Archetypes(Machine machine) : Played(Schedule().add<drift>("drift"), machine) {
    for (std::uint32_t number = 0; number < archetypes::entities; ++number)
      add_tags(world(), world().create(place_of(number), first_drift), number % archetypes::combinations);
  }

  std::uint64_t outcome() const override { return sum_of_places(); }
};

template <std::size_t System>
void ease(Value<many_systems::written_by(System)>& own, Value<many_systems::read_by(System)> other) {
  own.value = many_systems::eased(own.value, other.value);
}

struct ManySystems final : Played {
  template <std::size_t... System>
  static Schedule schedule_of(std::index_sequence<System...> /*systems*/) {
    Schedule schedule;
    (schedule.add<ease<System>>(std::to_string(System)), ...);
    return schedule;
  }

  explicit ManySystems(Machine machine)
      : Played(schedule_of(std::make_index_sequence<many_systems::systems>()), machine) {
    for (std::uint32_t number = 0; number < many_systems::entities; ++number) {
      [&]<std::size_t... Number>(std::index_sequence<Number...>) {
        const Entity entity = world().create(Value<Number>{many_systems::first_value(number, Number)}...);
        add_tags(world(), entity, number % (1U << many_systems::tags));
      }
      (std::make_index_sequence<many_systems::values>());
    }
  }

  std::uint64_t outcome() const override {
    return sum_of<V0>([](V0 one) { return fingerprint({one.value.x, one.value.y}); });
  }
};

void age(Entity self, churn::Life& life, const Place& place, Commands commands) {
  if (--life.left > 0) return;
  commands.destroy(self);
  commands.create(Place{place.x, place.y + 1, place.z}, first_drift, churn::Life{churn::lifetime});
}

struct Churn final : Played {
  explicit Churn(Machine machine) : Played(Schedule().add<age>("age"), machine) {
    for (std::uint32_t number = 0; number < churn::entities; ++number)
      world().create(place_of(number), first_drift, churn::Life{1 + number % churn::lifetime});
  }

  std::uint64_t outcome() const override { return sum_of_places(); }
};

struct Transforms final : Played {
  Transforms(Machine machine, bool changes_trees)
      : Played(Schedule().add<propagate_transforms>("propagate"), machine), changing(changes_trees) {
    for (std::uint32_t tree = 0; tree < transforms::trees; ++tree) grow({}, transforms::depth);
  }

  void tick() override {
    if (changing) {
      const Entity parent = parent_of(world(), last);
      world().destroy(last);
      grow(parent, 1);
    }
    Played::tick();
  }

  void grow(Entity parent, int depth) {
    const Entity entity = last = world().create(transforms::local_of(made++), WorldTransform{});
    set_parent(world(), entity, parent);
    for (int child = 0; depth > 1 && child < transforms::children; ++child) grow(entity, depth - 1);
  }

  std::uint64_t outcome() const override {
    return sum_of<WorldTransform>([](WorldTransform placed) {
      return fingerprint({placed.value.at.x, placed.value.at.y});
    });
  }

  bool changing;
  std::uint32_t made = 0;
  Entity last;
};

struct Hurt {
  std::uint32_t left;
};
MUSTER_EVENT(Hurt, left);

void hurt_some(World& world, Tick tick) {
  for (std::uint32_t nth = 0; nth < changes::a_tick; ++nth) {
    const Entity victim{changes::victim(tick, nth), 1};
    world.set(victim, changes::Health{world.get<changes::Health>(victim).left + 1});
  }
}

void hurt_when_due(changes::Health& health, changes::Timer timer, Tick tick) {
  health.left += timer.due == static_cast<std::uint32_t>(tick % changes::a_tick) ? 1 : 0;
}

void watch(changes::Health health, Changed<changes::Health> changed, Events<Hurt> hurts) {
  if (changed.before) hurts.emit({health.left});
}

class Changes final : public Contestant {
 public:
  Changes(Schedule writer, Machine machine)
      : simulation_(writer.add<watch>("watch"), machine.executor, {.simd = machine.simd}) {
    for (std::uint32_t number = 0; number < changes::entities; ++number)
      simulation_.world().create(changes::Health{number}, changes::timer_of(number));
    simulation_.tick();  // in which the watcher finds all of them new
  }

  void tick() override {
    simulation_.tick();
    for (const Hurt hurt : simulation_.events().of<Hurt>()) sum_ += fingerprint_of(hurt.left);
  }

  std::uint64_t outcome() const override { return sum_; }

 private:
  Simulation simulation_;
  std::uint64_t sum_ = 0;
};

}  // namespace

std::unique_ptr<Contestant> muster_pattern(Pattern pattern, Executor& executor, Simd simd) {
  const Machine machine{executor, simd};
  switch (pattern) {
    case Pattern::archetypes: return std::make_unique<Archetypes>(machine);
    case Pattern::many_systems: return std::make_unique<ManySystems>(machine);
    case Pattern::churn: return std::make_unique<Churn>(machine);
    case Pattern::transforms: return std::make_unique<Transforms>(machine, false);
    case Pattern::changing_trees: return std::make_unique<Transforms>(machine, true);
    case Pattern::set_by_handle: return std::make_unique<Changes>(Schedule().add<hurt_some>("hurt"), machine);
    case Pattern::set_by_system: break;
  }
  return std::make_unique<Changes>(Schedule().add<hurt_when_due>("hurt"), machine);
}

std::size_t muster_bytes_for_archetypes() {
  InlineExecutor executor;
  return Archetypes({executor, best_simd()}).world().component_bytes();
}

}  // namespace bench::systems
