#include "bench/workloads.hpp"

#include <fmt/core.h>

#include "forest/sim/scene.hpp"
#include "sandbox/sim/skirmish/commands.hpp"
#include "sandbox/sim/skirmish/mass_battle.hpp"
#include "sandbox/sim/skirmish/scene.hpp"
#include "simulation/scene/edit_command.hpp"

namespace bench {
namespace {

using namespace forest;
using namespace sandbox;

struct Unsorted {};
MUSTER_TAG(Unsorted);

/// Getting the tag puts the units back in the order of their spawning.
class WithoutSpatialOrder final : public SkirmishScene {
  void populate(World& world, Random random) const override {
    SkirmishScene::populate(world, random);
    world.remove_singleton<MassBattle>();
    for (const Entity unit : entities_by_index<Unit>(world)) world.set(unit, Unsorted{});
  }
};

class OnOnePoint final : public SkirmishScene {
  void populate(World& world, Random random) const override {
    SkirmishScene::populate(world, random);
    world.each([](Position& position) { position.at = {}; });
  }
};

void edit_a_hundred(Game& game) {
  for (std::size_t unit = 0; unit < 100; ++unit)
    game.send(EditField{{game.world().nth<Unit>(unit), "Health", "left", "50"}});
}

void spawn_at_the_bases(Game& game) {
  if (game.ticks_run() == 0) game.send(SpawnWave{50'000});
}

/// A setting that replaces the unit types with this many different ones.
std::string many_types(int count) {
  std::string setting = "units=[";
  for (int type = 0; type < count; ++type) {
    setting += fmt::format("{{id='u{}', cost={}, health={}, range={}, radius=0.5, sight=9}},", type,
                           5 + type % 40, 50 + 3 * type, 1.5 + type % 9);
  }
  return setting + ']';
}

template <class Kind>
std::unique_ptr<Scene> make() {
  return std::make_unique<Kind>();
}

std::unique_ptr<Scene> configured(const Workload& workload) {
  std::unique_ptr<Scene> scene = workload.make_scene();
  configure(*scene, {.assignments = workload.settings});
  return scene;
}

}  // namespace

std::vector<Workload> workloads() {
  const std::string pills = "pills.count=200000";
  const std::string colliding = "pills.collisions=true";
  const std::string armies = "battle.army=50000";
  const std::string mixed = "battle.layout=mixed";
  return {
      {"pills", "200,000 pills", make<PillsScene>, {pills}, 600},
      {"colliding",
       "the same, colliding in 1000 x 1000",
       make<PillsScene>,
       {pills, colliding, "field.size=[1000,1000]"},
       50},
      {"facing", "100,000 units, facing", make<SkirmishScene>, {armies}, 600},
      {"mixed", "100,000 units, mixed", make<SkirmishScene>, {armies, mixed}, 600},
      {"million", "1,000,000 units, mixed", make<SkirmishScene>, {"battle.army=500000", mixed}, 50},
      {"sorted",
       "the same, with EnTT's storage sorted",
       make<SkirmishScene>,
       {"battle.army=500000", mixed},
       50,
       Peer::in_spatial_order},
      {"unsorted",
       "the same, with neither side sorted",
       make<WithoutSpatialOrder>,
       {"battle.army=500000", mixed},
       50},
      {"piled",
       "200,000 pills colliding in 50 x 100",
       make<PillsScene>,
       {pills, colliding},
       2,
       Peer::on_one_thread},
  };
}

std::vector<Workload> extremes() {
  const auto pills = [](std::string_view title, const std::string& count, const std::string& side) {
    return Workload{
        "", title, make<PillsScene>, {"pills.count=" + count, "field.size=[" + side + ',' + side + ']'}, 100};
  };
  const auto colliding = [](Workload workload) {
    workload.settings.emplace_back("pills.collisions=true");
    return workload;
  };
  const std::string armies = "battle.army=50000";
  const std::string mixed = "battle.layout=mixed";
  const auto forest = [&](std::string_view title, std::vector<std::string> settings,
                          void (*before_tick)(Game&) = nullptr) {
    settings.insert(settings.begin(), {armies, mixed});
    return Workload{"", title, make<ForestScene>, settings, 100, Peer::plain, before_tick};
  };
  const std::string watch = "match.bots=['hard', 'hard']";
  const std::string teams = "match.players=8";
  return {
      pills("100,000 pills", "100000", "707"),
      pills("1,000,000 pills", "1000000", "2236"),
      pills("10,000,000 pills", "10000000", "7071"),
      colliding(pills("100,000 pills, colliding", "100000", "707")),
      colliding(pills("1,000,000 pills, colliding", "1000000", "2236")),
      {"", "100,000 units, mixed", make<SkirmishScene>, {armies, mixed}, 100},
      {"", "1,000,000 units, mixed", make<SkirmishScene>, {"battle.army=500000", mixed}, 100},
      {"",
       "100,000 units, killing with one blow",
       make<SkirmishScene>,
       {armies, mixed, "units.grunt.damage=100", "units.archer.damage=100"},
       100},
      {"", "100,000 units on one point", make<OnOnePoint>, {armies}, 10},
      {"",
       "100,000 at the bases, range 1e9",
       make<SkirmishScene>,
       {"units.grunt.range=1e9", "units.archer.range=1e9"},
       30,
       Peer::plain,
       spawn_at_the_bases},
      {"", "forest, a duel of bots", make<ForestScene>, {watch}, 25'000},
      {"", "forest, 16 bots", make<ForestScene>, {watch, teams}, 10'000},
      {"", "forest, 16 bots, 256 unit types", make<ForestScene>, {watch, teams, many_types(256)}, 10'000},
      forest("forest, 100,000 units, mixed", {}),
      forest("the same, healing at range 10,000", {"units.archer={heal=5, range=10000}"}),
      forest("the same, splash 100 that kills none", {"units.archer={splash=100, damage=0.001}"}),
      forest("the same, 100 edits a tick", {}, edit_a_hundred),
      {"",
       "forest, 100,000 bodies in two piles",
       make<ForestScene>,
       {armies, "bases.health=1e9", "waves.formation=false", "units.grunt.speed=1e6",
        "units.archer.speed=1e6"},
       10},
  };
}

MusterContestant::MusterContestant(const Workload& workload, Executor& executor, Simd simd)
    : scene_(configured(workload)),
      game_(*scene_, executor, {.simd = simd}),
      before_tick_(workload.before_tick) {}

void MusterContestant::tick() {
  if (before_tick_ != nullptr) before_tick_(game_);
  game_.tick();
}

std::uint64_t MusterContestant::outcome() const {
  std::uint64_t sum = 0;
  const Start now = state();
  for (const Start::Pill& pill : now.pills)
    sum += fingerprint({pill.at.x, pill.at.y, pill.direction.x, pill.direction.y});
  for (const Start::Unit& unit : now.units) sum += fingerprint({unit.at.x, unit.at.y, unit.health});
  return sum;
}

Start MusterContestant::state() const {
  const World& world = game_.world();
  const auto& rules = world.singleton<PillRules>();
  Start start{rules.bounds, rules.radius, world.find_singleton<Collisions>() != nullptr, {}, {}};
  for (const Entity pill : entities_by_index<Pill>(world)) {
    start.pills.push_back(
        {world.get<Position>(pill).at, world.get<Heading>(pill).direction, world.get<Speed>(pill).value});
  }
  for (const Entity unit : entities_by_index<Unit>(world)) {
    const auto weapon = world.get<Weapon>(unit);
    start.units.push_back({world.get<Position>(unit).at, world.get<Goal>(unit).at,
                           world.get<Team>(unit).number, world.get<Speed>(unit).value,
                           world.get<Health>(unit).left, weapon.damage, weapon.range, weapon.cooldown});
  }
  return start;
}

std::vector<std::uint32_t> MusterContestant::unit_order() const {
  const std::vector<Entity> listed = entities_by_index<Unit>(game_.world());
  std::vector<std::uint32_t> order;
  game_.world().each([&](Entity unit, With<Unit> /*units*/) {
    order.push_back(static_cast<std::uint32_t>(std::ranges::lower_bound(listed, unit) - listed.begin()));
  });
  return order;
}

}  // namespace bench
