#include "sandbox/sim/skirmish/scene.hpp"

#include "sandbox/sim/skirmish/commands.hpp"
#include "sandbox/sim/skirmish/mass_battle.hpp"
#include "sandbox/sim/skirmish/systems.hpp"

namespace muster::embedded {
std::string_view skirmish_settings();
}

namespace sandbox {

void SkirmishScene::declare_settings(Form& form) {
  describe(form, army_);
  PillsScene::declare_settings(form);
  describe_units(form, types_, looks_);
  form.check(pills().count + army_.units * team_count <= crowd_limit, "battle.army",
             "the armies and pills.count are too many together",
             "keep them to " + std::to_string(crowd_limit));
}

std::string_view SkirmishScene::default_settings() const { return embedded::skirmish_settings(); }

std::vector<Preset> SkirmishScene::presets() const {
  std::vector<Preset> all = PillsScene::presets();
  all.push_back({"armies", "battle.army = 50000"});
  all.push_back({"melee", "battle.army = 50000\nbattle.layout = 'mixed'"});
  return all;
}

void SkirmishScene::add_systems(Schedule& schedule) const {
  PillsScene::add_systems(schedule);
  if (is_mass_battle(army_)) {
    // The armies start in order, and lose it only slowly.
    schedule.add<keep_in_spatial_order<&Position::at, With<Unit>>>("spatial_order")
        .every(4)
        .while_exists<MassBattle>();
  }
  add_battle_systems(schedule);
}

void SkirmishScene::add_commands(CommandTable& table) const {
  PillsScene::add_commands(table);
  add_battle_commands(table, types_);
}

void SkirmishScene::populate(World& world, Random random) const {
  PillsScene::populate(world, random);
  world.set_singleton(make_roster(world, types_));
  // A sequence of their own, or the armies would stand on the pills.
  raise_armies(world, army_, Random(random.bits(), 0, 0, 0));
  if (!is_mass_battle(army_)) return;
  world.set_singleton(MassBattle{});
  if (army_.layout == Layout::mixed) put_in_spatial_order<&Position::at, With<Unit>>(world);
}

void SkirmishScene::dump(const World& world, JsonWriter& json) const {
  PillsScene::dump(world, json);
  dump_units(world, json, [&](std::size_t type) { return std::string_view(types_[type].id); });
}

}  // namespace sandbox
