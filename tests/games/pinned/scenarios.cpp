#include "games/pinned/scenarios.hpp"

#include <stdexcept>

#include "muster/spatial/spatial_order.hpp"

#include "explore/sim/scene.hpp"
#include "forest/sim/scene.hpp"
#include "games/pinned/arithmetic.hpp"
#include "games/pinned/maps.hpp"
#include "games/wordfire/typist.hpp"
#include "sandbox/sim/skirmish/scene.hpp"
#include "support/folder.hpp"
#include "support/maps.hpp"
#include "wordfire/sim/scene.hpp"

namespace pinned {
namespace {

using explore::ExploreScene;
using forest::ForestScene;
using muster::Game;
using sandbox::PillsScene;
using sandbox::SkirmishScene;
using support::Machine;
using Settings = std::vector<std::string>;

template <class SceneType>
std::uint64_t play(
    const Machine& machine, const Settings& settings, int ticks, std::string_view script = "",
    muster::FunctionRef<void(Game&)> play_tick = [](Game& game) { game.tick(); }) {
  SceneType scene;
  configure(scene, {.assignments = settings});
  Game game(scene, *machine.executor, {.simd = machine.simd, .small_world = 64});
  game.send_script(script, "script");
  for (int tick = 0; tick < ticks; ++tick) play_tick(game);
  if (!game.rejections().empty()) {
    const muster::Rejection& first = game.rejections().front();
    throw std::runtime_error(std::string(first.command) + " was refused: " + first.reason);
  }
  return game.world().hash();
}

std::uint64_t play_map(const Machine& machine, const std::string& map, int ticks, std::string_view script) {
  const support::Folder folder;
  folder.write("sheet.ppm", support::sheet(16, 16));
  return play<ExploreScene>(machine, {"map.file=" + muster::in_quotes(folder.write("m.tmx", map))}, ticks,
                            script);
}

std::uint64_t play_typist(const Machine& machine, const std::string& language, int words_a_minute, int ticks,
                          std::string_view script = "") {
  wordfire::Typist typist(words_a_minute);
  return play<wordfire::TypingScene>(machine, {"typing.language=" + language}, ticks, script,
                                     [&](Game& game) { typist.play_tick(game); });
}

/// Where each row goes is state, so it may depend on no library's way of sorting.
std::uint64_t play_spatial_order(const Machine& machine) {
  using battle::Position;
  muster::Simulation simulation(muster::Schedule().add<muster::keep_in_spatial_order<&Position::at>>("order"),
                                *machine.executor, {.simd = machine.simd});
  muster::World& world = simulation.world();
  muster::Random random(1, 0, 0, 0);
  for (int count = 0; count < 8400; ++count) world.create(Position{random.inside({{-70, -20}, {30, 90}})});
  muster::put_in_spatial_order<&Position::at>(world);
  world.each([&](muster::Ordinal row, Position& position) {
    if (row < 2000) position.at = random.inside({{-70, -20}, {30, 90}});
  });
  for (int tick = 0; tick < 30; ++tick) simulation.tick();
  return world.hash();
}

constexpr std::array table{
    Scenario{"arithmetic", 0x4c1cad3be5768014, play_arithmetic},
    Scenario{"elementary_functions", 0xa649c26ae8945b80, play_elementary_functions},
    Scenario{"spatial_order", 0x79b887913ee918a9, play_spatial_order},
    Scenario{"pills_crowd", 0x450a6d4679d4dd95,
             [](const Machine& on) {
               return play<PillsScene>(on, {"pills.count=5000"}, 40, R"(
                 {"tick": 10, "do": "collisions", "on": true}
                 {"tick": 20, "do": "remove_pills", "count": 700}
                 {"tick": 25, "do": "spawn_pills", "count": 1500})");
             }},
    Scenario{"pills_all_pairs", 0x93d02bb114c52fd9,
             [](const Machine& on) {
               return play<PillsScene>(
                   on,
                   {"pills={count=60, collisions=true, collision_search='all_pairs'}",
                    "pills.collision_rule=approaching", "field.walls=[[-3.3,-4.1,2,2],[0,0,6.7,5.9]]"},
                   60, R"(
                 {"tick": 5, "do": "spawn_pill", "pos": [0.1, 0.7], "dir": [0.3, -1.9]}
                 {"tick": 5, "do": "spawn_pill", "pos": [2.1, 1.3], "dir": [0, 0]})");
             }},
    Scenario{"skirmish_mixed", 0xb94a47243f7b0cb1,
             [](const Machine& on) {
               return play<SkirmishScene>(on, {"battle.army=2500", "battle.layout=mixed", "pills.count=300"},
                                          260, R"({"tick": 200, "do": "spawn_wave", "count": 400})");
             }},
    Scenario{"skirmish_facing", 0xd1d6f2cbd4db1cf7,
             [](const Machine& on) {
               return play<SkirmishScene>(on, {"battle.army=2500", "units.grunt.speed=20"}, 200);
             }},
    Scenario{"skirmish_orders", 0x925b2a7c07e19ebf,
             [](const Machine& on) {
               return play<SkirmishScene>(on,
                                          {"field.size=[60,40]", "units.grunt={radius=0.4, sight=5, speed=9}",
                                           "units.archer={radius=1.2, speed=30}"},
                                          150, R"(
                 {"tick": 0, "do": "spawn_block", "team": 0, "count": 200, "box": [-28, -18, -8, 0]}
                 {"tick": 0, "do": "spawn_block", "team": 0, "count": 6, "box": [-28, 5, -8, 15], "unit": "archer"}
                 {"tick": 0, "do": "spawn_block", "team": 1, "count": 90, "box": [5, 5, 5, 5]}
                 {"tick": 3, "do": "order", "team": 0, "to": [20.3, 4.1]}
                 {"tick": 9, "do": "wall", "box": [-4, -20, -2, 3]}
                 {"tick": 40, "do": "order", "team": 1, "to": [-25, -10], "mode": "move", "box": [0, 0, 30, 20]}
                 {"tick": 90, "do": "wall", "box": [-4, 3, -2, 20]})");
             }},
    Scenario{"siege", 0x16c98b8a23e77e0e,
             [](const Machine& on) {
               SkirmishScene scene;
               configure(scene, {.preset = "siege"});
               Game game(scene, *on.executor, {.simd = on.simd, .small_world = 64});
               game.send_script(R"(
                 {"tick": 0, "do": "call_wave"}
                 {"tick": 0, "do": "recruit", "unit": "archer"}
                 {"tick": 0, "do": "build", "building": "catapult", "at": [246, 256]}
                 {"tick": 0, "do": "build", "building": "wall", "at": [250, 265], "from": [268, 262]}
                 {"tick": 0, "do": "spawn_block", "team": 1, "count": 300, "box": [250, 267, 265, 280], "unit": "swarmer"})",
                                "script");
               for (int tick = 0; tick < 90; ++tick) game.tick();
               return game.world().hash();
             }},
    Scenario{"battle_builder", 0x3a80c3f625aa27b3,
             [](const Machine& on) {
               return play<SkirmishScene>(
                   on, {"builder={on=true, layout='empty'}", "units.grunt={radius=0.4, sight=5, speed=9}"},
                   150, R"(
                 {"tick": 0, "do": "paint", "at": [70.3, 40], "radius": 6}
                 {"tick": 0, "do": "paint", "at": [90, 31.7], "from": [92, 50], "team": 1, "unit": "archer"}
                 {"tick": 0, "do": "paint", "at": [80, 30], "from": [81, 42], "with": "fence", "radius": 1}
                 {"tick": 1, "do": "fight"})");
             }},
    // Tiers, doubled cells and a boon, and both ways round the brook.
    Scenario{"forest_brook", 0xb3a4a4471b287c37,
             [](const Machine& on) {
               return play<ForestScene>(on,
                                        {"match={players=5, bots=['hard', 'normal'], other_bots='none'}",
                                         "economy.start_gold=600", "waves={boon_every=1, season_length=1}"},
                                        2500);
             }},
    Scenario{"forest_bots", 0x73e7da136a2ff77f,
             [](const Machine& on) {
               return play<ForestScene>(
                   on,
                   {"match={players=5, bots=['hard', 'easy'], map='serpent'}", "economy.start_gold=400",
                    "field.size=[50,16]", "maps.serpent.waypoints=[[4,0]]"},
                   1300);
             }},
    Scenario{"forest_bodies", 0x140642de73efe8bc,
             [](const Machine& on) {
               return play<ForestScene>(on,
                                        {"match.bots=['none', 'none']", "economy.start_gold=1000",
                                         "battle.army=1100", "battle.layout=mixed"},
                                        40);
             }},
    // Full grids make the bots replace units and buy upgrades. The bases wither until one falls.
    Scenario{"forest_to_the_end", 0xc14917e919a76518,
             [](const Machine& on) {
               return play<ForestScene>(
                   on,
                   {"match={players=5, bots=['none', 'hard', 'normal', 'easy'], other_bots='none'}",
                    "grid={columns=2, rows=2}", "economy={start_gold=330, wave_income=170, refund=0.29}",
                    "field.size=[50,44]", "maps=[{id='brook', waypoints=[[3,-2],[-3,2]]}]",
                    "upgrades=[{id='bark', health=1.15}, {id='blades', damage=1.15}]",
                    "escalation={after=20, wither_after=38, wither_seconds=17}"},
                   3300, R"(
                 {"tick": 0, "do": "place", "player": 0, "cell": [0, 0], "unit": "treant"}
                 {"tick": 0, "do": "place", "player": 0, "cell": [1, 0], "unit": "beetles"}
                 {"tick": 0, "do": "place", "player": 0, "cell": [0, 1], "unit": "druid"}
                 {"tick": 0, "do": "place", "player": 0, "cell": [1, 1], "unit": "owl"}
                 {"tick": 0, "do": "upgrade", "player": 0, "upgrade": "bark"}
                 {"tick": 0, "do": "upgrade", "player": 0, "upgrade": "blades"}
                 {"tick": 0, "do": "place", "player": 5, "cell": [0, 1], "unit": "toadstool"}
                 {"tick": 0, "do": "place", "player": 5, "cell": [1, 1], "unit": "thornbush"}
                 {"tick": 0, "do": "place", "player": 5, "cell": [0, 0], "unit": "ranger"}
                 {"tick": 1300, "do": "sell", "player": 5, "cell": [0, 0]})");
             }},
    // With no enemy to study the bot must guess, and with time to spare it buys income.
    Scenario{
        "forest_reloaded", 0x0323a6cfe6f6b42d,
        [](const Machine& on) {
          return play<ForestScene>(
              on, {"match={players=5, bots=['hard'], other_bots='none'}", "grid={columns=2, rows=1}"}, 2300,
              R"({"tick": 1300, "do": "reload", "units": [{"id": "newt"}, {"id": "grunt", "speed": 2.7}],)"
              R"( "upgrades": [{"id": "pond", "cost": 20, "income": 9, "units": ["newt"], "health": 1.1}]})");
        }},
    Scenario{"typing_german", 0x775d39594b96b576,
             [](const Machine& on) { return play_typist(on, "de", 80, 9000); }},
    // Its letters are bytes over 127, which are negative where `char` is signed. The extra enemy breaks
    // through.
    Scenario{"typing_russian", 0xa4fc33e8d2010f84,
             [](const Machine& on) {
               return play_typist(on, "ru", 60, 2000, R"(
                 {"tick": 0, "do": "spawn_enemy", "layers": [["Ёжик", "самолёт"]], "pos": [123.4, 56.7]}
                 {"tick": 1, "do": "submit", "text": "ЕЖИК"}
                 {"tick": 2, "do": "submit", "text": "самол"}
                 {"tick": 900, "do": "spawn_enemy", "layers": [["молния"]], "pos": [400, 0], "speed": 3333.3})");
             }},
    Scenario{"explore_built_in", 0x0bb2bff6e791f38d,
             [](const Machine& on) {
               return play<ExploreScene>(on, {"player={start=[1824.3, 700.6], speed=431.7}"}, 600, R"(
                 {"tick": 0, "do": "steer", "dir": [0, 1]}
                 {"tick": 30, "do": "steer", "dir": [-1, 1]}
                 {"tick": 200, "do": "steer", "dir": [1, 1]}
                 {"tick": 350, "do": "steer", "dir": [1, -1]}
                 {"tick": 500, "do": "walk_to", "at": [1700.5, 1400], "talk": true})");
             }},
    Scenario{"explore_hexagonal", 0x978155132f716509,
             [](const Machine& on) {
               return play_map(on, meadow(1500, R"(orientation="hexagonal" hexsidelength="4")"), 30, R"(
                 {"tick": 0, "do": "steer", "dir": [1, 1]}
                 {"tick": 10, "do": "reload_map"}
                 {"tick": 15, "do": "steer", "dir": [-1, 0]})");
             }},
    Scenario{"explore_isometric", 0xe676558f602d7a18,
             [](const Machine& on) {
               return play_map(on, meadow(40, R"(orientation="isometric")"), 200, R"(
                 {"tick": 0, "do": "steer", "dir": [1, 0]}
                 {"tick": 40, "do": "steer", "dir": [-1, -1]}
                 {"tick": 80, "do": "steer", "dir": [0, 1]}
                 {"tick": 196, "do": "steer", "dir": [1, -1]})");
             }},
};

}  // namespace

std::span<const Scenario> scenarios() { return table; }

}  // namespace pinned
