// Every scene's `check` accepts all of real play, and lets nothing through that the scene cannot bear. The
// second half means most under the sanitizers.
#include <set>

#include "muster/core/files.hpp"

#include "explore/sim/scene.hpp"
#include "forest/sim/combat/projectiles.hpp"
#include "forest/sim/scene.hpp"
#include "sandbox/sim/skirmish/scene.hpp"
#include "simulation/scene/edit_command.hpp"
#include "support/folder.hpp"
#include "support/maps.hpp"
#include "support/played.hpp"
#include "wordfire/sim/commands.hpp"
#include "wordfire/sim/matching.hpp"
#include "wordfire/sim/scene.hpp"

namespace {

using namespace muster;
using forest::ForestScene;
using support::Played;
using support::with;

void send(Game& game, const std::string& command) {
  game.send_script(R"({"tick": )" + std::to_string(game.ticks_run()) + ", " + command + '}', "the test");
}

void play_checked(Game& game, int ticks, int every = 1) {
  for (int tick = 0; tick < ticks; ++tick) {
    game.tick();
    if (tick % every != 0) continue;
    ASSERT_EQ(game.scene().check(game.world()), Refusal{}) << "at tick " << game.ticks_run();
  }
}

void play_and_dump(Game& game) {
  for (int tick = 0; tick < 4; ++tick) game.tick();
  JsonWriter json([](std::string_view /*text*/) {});
  game.dump(json);
}

std::vector<std::string> extremes_of(NumberType type) {
  switch (type) {
    case NumberType::f32: return {"0", "-1", "1e-44", "1e14", "-1e14", "3e38"};
    case NumberType::i32: return {"0", "2147483647", "-2147483648"};
    case NumberType::u32: return {"0", "1", "8", "4294967295"};
    case NumberType::u16: return {"0", "3", "65535"};
    default: return {"0", "255"};
  }
}

/// The first entity with each set of components.
std::vector<Entity> one_of_each_kind(const World& world) {
  std::vector<Entity> entities;
  for (const SavedTable& table : capture(world).tables) entities.push_back(table.entities.front());
  return entities;
}

/// `check_edit` looks at less than `check`, and must come to the same verdict.
void expect_one_verdict(const Game& game, const FieldEdit& edit, World& copy) {
  edit_field(copy, edit, [&]() -> Refusal {
    EXPECT_EQ(game.scene().check_edit(copy, edit.entity), game.scene().check(copy));
    return "take it back";
  });
}

/// An edit that is taken must leave a game that plays on, and whose later saves load.
void edit_every_field(Game& game) {
  Snapshot start;
  start.take(game.world());
  World copy;
  start.restore(copy);
  std::array<int, 2> taken_and_refused{};
  for (const Entity entity : one_of_each_kind(game.world())) {
    for (const ComponentText& component : components_of(game.world(), entity)) {
      for (const FieldText& field : component.fields) {
        for (const std::string& value : extremes_of(field.type)) {
          SCOPED_TRACE(std::string(component.name) + '.' + field.name + " = " + value);
          const std::size_t rejections = game.rejections().size();
          const FieldEdit edit{entity, std::string(component.name), field.name, value};
          expect_one_verdict(game, edit, copy);
          game.send(EditField{edit});
          ASSERT_NO_THROW(play_and_dump(game));
          const bool refused = game.rejections().size() > rejections;
          ++taken_and_refused[refused ? 1 : 0];
          if (!refused) {
            EXPECT_EQ(game.scene().check(game.world()), Refusal{});
          }
          game.restore(start);
          game.resume();
        }
      }
    }
  }
  EXPECT_GT(taken_and_refused[0], 0);
  EXPECT_GT(taken_and_refused[1], 0);
}

/// Loads the state without each type in turn, and with each of the singletons' fields at its extremes.
void forge_every_part(Game& game) {
  const SavedWorld sound = capture(game.world());
  int refused = 0;
  const auto load = [&](const SavedWorld& forged) {
    try {
      game.load(forged, game.scene().revisions().size(), "the forgery");
    } catch (const InputError&) {
      ++refused;
      return;
    }
    game.resume();
    EXPECT_NO_THROW(play_and_dump(game));
  };
  load(sound);
  ASSERT_EQ(refused, 0);

  std::set<std::string> types;
  for (const SavedTable& table : sound.tables) {
    for (const SavedType& component : table.components) types.insert(component.name);
  }
  for (std::size_t singleton = 0; singleton < sound.singletons.size(); ++singleton) {
    types.insert(sound.singletons[singleton].name);
    for (const SavedField& field : sound.singletons[singleton].fields) {
      SCOPED_TRACE(field.name);
      for (const double value : {0.0, -1e14, 1e14}) {
        SavedWorld forged = sound;
        forged.singletons[singleton].find(field.name)->set_values(std::vector(field.count(), value));
        load(forged);
      }
    }
  }
  for (const std::string& type : types) {
    SCOPED_TRACE("without " + type);
    SavedWorld forged = sound;
    forged.drop_type(type);
    load(forged);
  }
  EXPECT_GT(refused, 0);
}

void expect_to_bear_anything(Game& game) {
  edit_every_field(game);
  forge_every_part(game);
}

TEST(PillsCheck, AcceptsRealPlayAndBearsWhatItAccepts) {
  Played<sandbox::PillsScene> played(with({"pills.count=20", "pills.collisions=true", "field.size=[6, 6]"}));
  send(played.game, R"("do": "spawn_pill", "pos": [1e6, -1e6], "dir": [0, 0])");
  send(played.game, R"("do": "remove_pills", "count": 3)");
  play_checked(played.game, 200);
  expect_to_bear_anything(played.game);
}

template <class SceneType>
void expect_an_edit_to_check_one_entity(const SettingSources& settings) {
  Played<SceneType> played(settings);
  Snapshot state;
  state.take(played.run(400).world());
  World broken;
  state.restore(broken);
  const std::vector<Entity> entities = one_of_each_kind(broken);
  const auto placed = std::ranges::find_if(entities, [&](Entity entity) {
    return !edit_field(broken, {entity, "Position", "at.x", "3e38"}, [] { return Refusal{}; });
  });
  ASSERT_NE(placed, entities.end());
  EXPECT_TRUE(played.scene.check_edit(broken, *placed));
  const Entity other = broken.create();
  EXPECT_EQ(played.scene.check_edit(broken, other), Refusal{});
}

TEST(EditCheck, InEverySceneLooksOnlyAtTheEditedEntity) {
  expect_an_edit_to_check_one_entity<sandbox::PillsScene>({});
  expect_an_edit_to_check_one_entity<sandbox::SkirmishScene>({});
  expect_an_edit_to_check_one_entity<ForestScene>({});
  expect_an_edit_to_check_one_entity<wordfire::TypingScene>({});
  expect_an_edit_to_check_one_entity<explore::ExploreScene>({});
}

TEST(EditCheck, TheCommandDoesNotRunTheWholeCheck) {
  struct Watched : sandbox::PillsScene {
    Refusal check(const World& /*world*/) const override { return "the whole world was checked"; }
  };
  Played<Watched> played(with({"pills.count=1"}));
  played.game.send(EditField{{played.world().nth<sandbox::Pill>(0), "Speed", "value", "2"}});
  EXPECT_TRUE(played.run(1).game.rejections().empty());
}

TEST(SkirmishCheck, AcceptsRealPlayAndBearsWhatItAccepts) {
  Played<sandbox::SkirmishScene> played(with({"battle.army=12", "battle.layout='mixed'", "pills.count=3"}));
  send(played.game, R"("do": "spawn_wave", "count": 2)");
  play_checked(played.game, 400);
  expect_to_bear_anything(played.game);
}

TEST(SkirmishCheck, AlsoWithBodiesWallsAndOrders) {
  Played<sandbox::SkirmishScene> played(
      with({"battle.army=6", "units.grunt={radius=0.4, sight=5}", "field.size=[24, 24]"}));
  send(played.game, R"("do": "wall", "box": [-30, 0, 30, 1])");
  send(played.game, R"("do": "order", "team": 0, "to": [5, 5])");
  play_checked(played.game, 100);
  expect_to_bear_anything(played.game);
}

TEST(ForestCheck, AcceptsAWholeMatchWithAReloadAndWhatComesAfter) {
  Played<ForestScene> played({.preset = "watch", .assignments = {"bases.health=300", "field.size=[30, 50]"}});
  play_checked(played.game, 2700, 29);
  send(played.game, R"("do": "reload", "escalation": {"wither_after": 80, "wither_seconds": 5},)"
                    R"("units": [{"id": "elk", "health": 1e9, "damage": 1e9, "speed": 1e6, "range": 1e9,)"
                    R"("attack": "ranged", "projectile_speed": 1, "against_air": 100}, {"id": "ARCHER"}])");
  play_checked(played.game, 2700, 29);
  EXPECT_EQ(played.world().singleton<forest::Match>().reloads, 1);
  EXPECT_TRUE(played.game.finished());
}

TEST(ForestCheck, AcceptsTheClassicRules) {
  Played<ForestScene> played({.preset = "classic", .assignments = {"match.players=2", "battle.army=9"}});
  send(played.game, R"("do": "place", "player": 3, "cell": [0, 0], "unit": "archer")");
  play_checked(played.game, 2500, 29);
}

TEST(ForestCheck, BearsWhatItAccepts) {
  const std::string two_types =
      "units=[{id='a', radius=0.5, heal=5, sight=9, armour='light', hits='ground', damage_type='sharp', "
      "range=9}, {id='b', attack='ranged', range=20, projectile_speed=9, splash=2, layer='air'}]";
  Played<ForestScene> played(
      with({two_types, "field.size=[20, 30]", "match.map='meadow'", "match.bots=['none', 'hard']",
            "bases.range=30", "bases.splash=0", "bases.damage=5", "grid={columns=2, rows=2}"}));
  send(played.game, R"("do": "place", "player": 0, "cell": [0, 0], "unit": "a")");
  send(played.game, R"("do": "place", "player": 0, "cell": [1, 0], "unit": "b")");
  played.run(2639);
  ASSERT_GT(played.world().count<forest::Projectile>(), 0);
  ASSERT_GT(played.world().count<battle::Prey>(), 0);
  ASSERT_GT(played.world().count<battle::Flying>(), 0);
  expect_to_bear_anything(played.game);
}

TEST(BuilderCheck, BearsWhatItAccepts) {
  Played<sandbox::SkirmishScene> played(
      {.preset = "builder",
       .assignments = {"builder.layout=empty", "units=[{id='a', radius=0.4, sight=5}]"}});
  send(played.game, R"("do": "paint", "at": [5, 5], "radius": 1)");
  send(played.game, R"("do": "paint", "at": [9, 5], "radius": 1, "team": 1)");
  send(played.game, R"("do": "fight")");
  play_checked(played.game, 20);
  forge_every_part(played.game);
}

TEST(TypingCheck, AcceptsAWholeGameInEveryLanguage) {
  for (const std::string_view language : wordfire::language_codes) {
    Played<wordfire::TypingScene> played(with({"typing.language=" + in_quotes(language)}));
    for (int turn = 0; turn < 1000 && !played.game.finished(); ++turn) {
      const std::vector<wordfire::OpenWord> open = wordfire::open_words(played.world());
      if (!open.empty() && played.world().singleton<wordfire::Progress>().wave < 6)
        played.game.send(wordfire::Type{open.front().word->text + (turn % 5 == 0 ? " ß\b\xcc\x81" : " ")});
      play_checked(played.game, 35, 35);
    }
    EXPECT_GE(played.world().singleton<wordfire::Progress>().wave, 6);
    EXPECT_TRUE(played.game.finished());
  }
}

TEST(TypingCheck, BearsWhatItAccepts) {
  const support::Folder folder;
  Played<wordfire::TypingScene> played(
      with({"typing.words=" + in_quotes(folder.write("words", "ant\nbee\n"))}));
  played.run(160);
  send(played.game, R"("do": "spawn_enemy", "layers": [["ox"], ["elk"]], "pos": [400, 520], "speed": 0)");
  send(played.game, R"("do": "spawn_enemy", "layers": [["yak"]], "pos": [300, 0], "armour": 1)");
  send(played.game, R"("do": "type", "text": "ox e")");
  play_checked(played.game, 1);
  ASSERT_EQ(played.world().count<wordfire::Shot>(), 1);
  expect_to_bear_anything(played.game);
}

TEST(ExploreCheck, AcceptsTheBuiltInWorldAndABlankOne) {
  for (const SettingSources& settings :
       {with({}), with({"map.blank=[1, 1]", "player.size=16384", "player.speed=1e7"})}) {
    Played<explore::ExploreScene> played(settings);
    send(played.game, R"("do": "steer", "dir": [1, -1])");
    play_checked(played.game, 300, 3);
  }
}

TEST(ExploreCheck, AcceptsAReloadedMapAndBearsWhatItAccepts) {
  const support::Folder folder;
  folder.write("sheet.ppm", support::sheet(16, 16));
  const auto write_map = [&](const std::string& objects) {
    return folder.write("map.tmx", support::maze({"....#.", ".#....", "......"},
                                                 "<objectgroup>" + objects + "</objectgroup>"));
  };
  const std::string treasure =
      R"(<object type="treasure" gid="1" x="900" y="8" width="5000" height="5000"/>)";
  const std::string creature = R"(<object type="creature" gid="1" x="24" y="24"/>)";
  const std::string bird = R"(<object type="creature" gid="1" x="32" y="24"><properties>)"
                           R"(<property name="flies" value="true"/><property name="shyness" value="1e9"/>)"
                           R"(<property name="speed" value="1e9"/></properties></object>)";
  Played<explore::ExploreScene> played(with({"map.file=" + in_quotes(write_map(creature + treasure))}));
  send(played.game, R"("do": "steer", "dir": [1, 1])");
  play_checked(played.game, 20);
  write_map(treasure + bird + creature);
  send(played.game, R"("do": "reload_map")");
  play_checked(played.game, 20);
  ASSERT_EQ(played.world().count<explore::Flying>(), 1);
  expect_to_bear_anything(played.game);
}

}  // namespace
