// A watcher looks only where a write was noted. These tests compare it with one that looks everywhere.
#include "muster/ecs/copying.hpp"

#include "engine/simulation/schedule/rig.hpp"
#include "simulation/ecs/fields.hpp"

namespace muster::changes_test {
namespace {

using namespace samples;

/// Too wide to be copied around a loop.
struct Wide {
  std::array<std::uint32_t, 12> parts{};
};
MUSTER_COMPONENT(Wide, parts);

void note_heat(Entity self, Changed<Heat> heat, Events<Noted> out) {
  out.emit({self.index});
  out.emit({heat.before ? heat.before->degrees : 999});
}

void note_mixed(Entity self, Changed<Mixed> /*mixed*/, Events<Noted> out) { out.emit({self.index}); }
void note_both(Entity self, Changed<Heat> /*heat*/, Changed<Wide> /*wide*/, Events<Noted> out) {
  out.emit({self.index});
}

void note_lists(Observer<Heat> heats, Events<Noted> out) {
  for (const auto& [entity, heat] : heats.added) out.emit({entity.index + heat.degrees});
  for (const auto& [entity, heat] : heats.removed) out.emit({~entity.index + heat.degrees});
}

void stir(Heat& heat, Mixed* mixed, Wide* wide, Read<Score> score, Random random) {
  if (score->points != 1 || random.below(40) != 0) return;
  ++heat.degrees;
  if (mixed != nullptr) ++mixed->code[2];
  if (wide != nullptr) ++wide->parts[7];
}

Schedule watchers() {
  Schedule schedule;
  schedule.add<stir>("stir").add<note_heat>("heat").add<note_mixed>("mixed").add<note_both>("both");
  return schedule.add<note_lists>("lists");
}

struct Way {
  std::string_view name;
  void (*write)(World&, Executor&);
};

Entity nth_hot(const World& world) { return world.nth<Heat>(7); }

// clang-format off
const std::array ways{
    Way{"set", [](World& world, Executor&) { world.set(nth_hot(world), Heat{77}); }},
    Way{"a system", [](World& world, Executor&) { world.set_singleton(Score{1}); }},
    Way{"each", [](World& world, Executor&) { world.each([](Count count, Mixed& mixed) { mixed.flag = count.value % 97 == 0; }); }},
    Way{"each on threads", [](World& world, Executor& threads) { world.each(threads, [](Count count, Heat& heat) { heat.degrees += count.value % 501 == 0 ? 1 : 0; }); }},
    Way{"a query", [](World& world, Executor& threads) { Query<Heat&>(world).each({threads, Simd::scalar}, [](Entity self, Heat& heat) { heat.degrees += self.index % 33 == 0 ? 1 : 0; }); }},
    Way{"a loop that throws", [](World& world, Executor&) {
      EXPECT_ANY_THROW(world.each([](Ordinal place, Heat& heat) { heat.degrees += place < 5 ? 1 : throw std::runtime_error("stop"); }));
    }},
    Way{"disable", [](World& world, Executor&) { world.disable<Heat>(nth_hot(world)); }},
    Way{"enable", [](World& world, Executor&) { world.enable<Heat>(world.nth<Count, Without<Heat>>(0)); }},
    Way{"remove", [](World& world, Executor&) { world.remove<Heat>(nth_hot(world)); }},
    Way{"add", [](World& world, Executor&) { world.set(world.nth<Count, Without<Heat>>(0), Heat{5}); }},
    Way{"destroy", [](World& world, Executor&) { world.destroy(nth_hot(world)); }},
    Way{"create in a freed slot", [](World& world, Executor&) { world.create(Heat{3}); }},
    Way{"destroy_all", [](World& world, Executor&) { world.destroy_all<Marked>(); }},
    Way{"create_many in freed slots", [](World& world, Executor&) { world.create_many(3, Heat{4}); }},
    Way{"instantiate", [](World& world, Executor&) { world.instantiate(nth_hot(world)); }},
    Way{"copy", [](World& world, Executor&) { copy_entity(world, nth_hot(world), world); }},
    Way{"an edit", [](World& world, Executor&) { edit_field(world, {nth_hot(world), "Heat", "degrees", "1234"}, [] { return std::optional<std::string>(); }); }},
    Way{"becoming a prefab", [](World& world, Executor&) { world.set(nth_hot(world), Prefab{}); }},
    Way{"all ceasing to be prefabs", [](World& world, Executor&) { world.remove_all<Prefab, With<Prefab>>(); }},
    Way{"disable_all", [](World& world, Executor&) { world.disable_all<Heat, Wide>(); }},
    Way{"set_all", [](World& world, Executor&) { world.set_all<Wide>(Heat{9}); }},
    Way{"remove_all", [](World& world, Executor&) { world.remove_all<Heat, Wide>(); }},
    Way{"create in new slots", [](World& world, Executor&) { world.create_many(100, Heat{6}); }},
};
// clang-format on

void populate(World& world) {
  world.set_singleton(Score{});
  create_counted(world, 1500, Heat{}, Mixed{}, Wide{});
  create_counted(world, detail::ChangeFinder::block_size, Heat{});
  create_counted(world, 20, Heat{}, Mixed{}, Marked{});
}

TEST(Changes, EveryWayOfWritingIsNoticed) {
  for (const support::Machine& machine : support::machines()) {
    Simulation quick(watchers(), *machine.executor, options_for(machine));
    InlineExecutor here;
    Simulation thorough(watchers(), here);
    for (Simulation* simulation : {&quick, &thorough}) {
      populate(simulation->world());
      simulation->tick();
    }
    for (const Way& way : ways) {
      thorough.world().singletons().drop_derived();
      for (Simulation* simulation : {&quick, &thorough}) {
        simulation->world().set_singleton(Score{});
        way.write(simulation->world(), *machine.executor);
        simulation->tick();
      }
      ASSERT_FALSE(noted_in(thorough).empty()) << way.name;
      ASSERT_EQ(noted_in(quick), noted_in(thorough)) << way.name << " on " << machine.name;
    }
    EXPECT_EQ(quick.world().hash(), thorough.world().hash()) << machine.name;
  }
}

}  // namespace
}  // namespace muster::changes_test
