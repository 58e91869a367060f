// A type of one release, saved, and loaded as that of a later one.
#include <gtest/gtest.h>

#include "muster/persist/saved_world.hpp"

#include "engine/simulation/ecs/samples.hpp"
#include "support/errors.hpp"

namespace muster::rebuild_test {

namespace earlier {
struct Gear {
  std::int32_t level = 0;
  float rust = 0;
  std::array<std::uint16_t, 2> slots{};
  float weight = 0;
};
MUSTER_COMPONENT(Gear, level, rust, slots, weight);

struct Guild {
  std::string name;
  std::vector<std::int32_t> dues;
  std::array<Vec2, 3> halls;
};
MUSTER_FIELDS(Guild, name, dues, halls);

struct Town {
  std::vector<Guild> guilds;
  bool walled = false;
};
MUSTER_SINGLETON(Town, guilds, walled);
}  // namespace earlier

namespace later {
struct Gear {
  double weight = 0;
  float shine = 0.5F;
  std::array<std::uint8_t, 3> slots{9, 9, 9};
  std::uint8_t level = 0;
};
MUSTER_PACKED_COMPONENT(Gear, weight, shine, slots, level);

struct Guild {
  std::array<Vec2, 2> halls;
  std::uint32_t rank = 7;
  std::vector<float> fees;
  std::string name;
};
MUSTER_FIELDS(Guild, halls, rank, fees, name);

struct Town {
  std::string motto = "onward";
  std::vector<Guild> guilds;
};
MUSTER_SINGLETON(Town, motto, guilds);
}  // namespace later

namespace renamed {
MUSTER_SAVED_NAMESPACE("first_name");

struct Gear {
  int teeth;
};
MUSTER_COMPONENT(Gear, teeth);
}  // namespace renamed

namespace {

SavedWorld as_if_from_earlier(const World& world) {
  SavedWorld saved = capture(world);
  for (const char* type : {"Gear", "Town"})
    saved.each(type, [](SavedType& one) { one.scope = "muster::rebuild_test::later"; });
  return saved;
}

std::vector<std::string> texts_of(const std::vector<LayoutChange>& changes) {
  std::vector<std::string> texts;
  texts.reserve(changes.size());
  for (const LayoutChange& change : changes) texts.push_back(change.type + ' ' + change.what);
  return texts;
}

TEST(Rebuilding, ARenamedNamespaceKeepsItsOldNameInFiles) {
  World old;
  const Entity geared = old.create(renamed::Gear{12});
  SavedWorld saved = capture(old);
  EXPECT_EQ(saved.tables.back().components.at(0).scope, "first_name");
  World loaded;
  rebuild(saved, loaded, "");
  EXPECT_EQ(loaded.get<renamed::Gear>(geared).teeth, 12);
}

TEST(Rebuilding, AComponentMayGainLoseReorderAndRetypeFields) {
  World old;
  old.create_many(1500, earlier::Gear{-4, 1, {1, 2}, 0.25F});
  const Entity last = old.create(earlier::Gear{200, 1, {3, 700}, 2.5F});
  World world;
  const auto changes = rebuild(as_if_from_earlier(old), world, "");
  const auto gear = world.get<later::Gear>(last);
  EXPECT_EQ(gear.weight, 2.5);
  EXPECT_EQ(gear.shine, 0.5F);
  EXPECT_EQ(gear.slots, (std::array<std::uint8_t, 3>{3, 255, 9}));
  EXPECT_EQ(gear.level, 200);
  EXPECT_EQ(world.get<later::Gear>({0, 1}).level, 0);
  EXPECT_EQ(texts_of(changes),
            (std::vector<std::string>{"Gear has another type for level", "Gear has another type for slots",
                                      "Gear has another type for weight", "Gear has gained the field shine",
                                      "Gear has lost the field rust"}));
  world.create(later::Gear{});
}

TEST(Rebuilding, SoMayASingletonAtAnyDepth) {
  World old;
  old.set_singleton(earlier::Town{{{"Färber", {1, 2}, {Vec2{1, 1}, Vec2{2, 2}, Vec2{3, 3}}},
                                   {"", {}, {}},
                                   {"Smiths", {5}, {Vec2{7, 7}, Vec2{8, 9}, Vec2{}}}},
                                  true});
  SavedWorld saved = as_if_from_earlier(old);
  saved.rename_field("Town", "guilds[].dues", "guilds[].fees");
  World world;
  rebuild(saved, world, "");
  const auto& town = world.singleton<later::Town>();
  EXPECT_EQ(town.motto, "onward");
  ASSERT_EQ(town.guilds.size(), 3);
  EXPECT_EQ(town.guilds[0].name, "Färber");
  EXPECT_EQ(town.guilds[0].fees, (std::vector{1.F, 2.F}));
  EXPECT_EQ(town.guilds[1].rank, 7);
  EXPECT_EQ(town.guilds[2].fees, std::vector{5.F});
  EXPECT_EQ(town.guilds[2].halls[1], (Vec2{8, 9}));
  world.set_singleton(later::Town{});
}

TEST(Rebuilding, AnUnchangedProgramGetsTheSameStateAndNoChanges) {
  World old;
  const std::vector<Entity> made =
      samples::create_counted(old, 1100, samples::Mixed{1, {-0.F, 3}}, samples::Packed{});
  old.destroy(std::span(made).subspan(5, 40));
  old.create();
  old.create_prefab(earlier::Gear{});
  old.set_singleton(earlier::Town{{{"a", {1}, {}}}, true});
  World world;
  EXPECT_TRUE(rebuild(capture(old), world, "").empty());
  EXPECT_EQ(world.hash(), old.hash());
  EXPECT_EQ(world.create(), old.create());
}

TEST(Rebuilding, ARetiredSlotStaysRetired) {
  SavedWorld saved;
  saved.free_handles = {{0, detail::EntityTable::last_generation}};
  World old;
  rebuild(saved, old, "");
  const Entity last = old.create();
  old.destroy(last);
  World world;
  rebuild(capture(old), world, "");
  EXPECT_EQ(world.create(), (Entity{1, 1}));
  EXPECT_FALSE(world.alive(last));
}

TEST(Rebuilding, AnUnknownTypeIsRefusedByNameUntilItIsRenamedOrDropped) {
  World old;
  const Entity plain = old.create(samples::Count{1});
  const Entity marked = old.create(samples::Count{2}, samples::Marked{});
  SavedWorld saved = capture(old);
  saved.rename_type("Marked", "Branded");
  const auto load = [&] {
    World world;
    rebuild(saved, world, "old.save");
  };
  EXPECT_TRUE(support::is_bad_input(load, {"old.save", "Branded", "migrate"}));

  saved.drop_type("Branded");
  World world;
  rebuild(saved, world, "");
  EXPECT_EQ(world.get<samples::Count>(plain).value, 1);
  EXPECT_EQ(world.get<samples::Count>(marked).value, 2);
  EXPECT_FALSE(world.has<samples::Marked>(marked));
}

}  // namespace
}  // namespace muster::rebuild_test
