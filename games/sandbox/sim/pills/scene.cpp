#include "sandbox/sim/pills/scene.hpp"

#include "sandbox/sim/pills/collide.hpp"
#include "sandbox/sim/pills/commands.hpp"
#include "sandbox/sim/pills/move.hpp"

namespace sandbox {

void PillsScene::declare_settings(Form& form) {
  describe(form, field_);
  describe(form, pills_);
  form.check(!bounds_in(area()).empty(), field_.walls.empty() ? "field.size" : "field.walls",
             "the field is narrower than a pill", "make it at least 2 * (pills.radius + 0.1) each way");
}

std::vector<Preset> PillsScene::presets() const {
  return {{"crowd", "field.size = [1000, 600]\npills.count = 200000"}};
}

void PillsScene::add_systems(Schedule& schedule) const {
  schedule.add<move>("move");
  if (pills_.collision_search == CollisionSearch::grid) {
    schedule.add<meet_pills>("meet_pills").while_exists<Collisions>();
    schedule.add<collide>("collide").while_exists<Collisions>();
  } else {
    schedule.add<list_pills>("list_pills").while_exists<Collisions>();
    schedule.add<collide_with_all>("collide").while_exists<Collisions>();
  }
}

void PillsScene::add_commands(CommandTable& table) const { add_pill_commands(table); }

void PillsScene::populate(World& world, Random random) const { populate_field(world, area(), random); }

void PillsScene::populate_field(World& world, Box field, Random random) const {
  const Box inside = bounds_in(field).empty() ? Box::around(field.centre(), {}) : bounds_in(field);
  const Entity prefab = world.create_prefab(Pill{}, Position{}, Heading{}, Speed{pills_.speed});
  world.set_singleton(Field{field});
  world.set_singleton(PillRules{inside, pills_.radius, pills_.collision_rule, prefab});
  if (pills_.collisions) world.set_singleton(Collisions{});
  world.instantiate_many(prefab, pills_.count, [&](Position& position, Heading& heading) {
    position.at = random.inside(inside);
    heading.direction = random.direction();
  });
}

void PillsScene::dump(const World& world, JsonWriter& json) const {
  json.key("pills").array([&] {
    for (const Entity pill : entities_by_index<Pill>(world)) {
      json.object([&] {
        json.field("pos", world.get<Position>(pill).at).field("dir", world.get<Heading>(pill).direction);
      });
    }
  });
}

Box PillsScene::bounds_in(Box field) const {
  constexpr float clearance = 0.1F;
  return field.grown(-(pills_.radius + clearance));
}

}  // namespace sandbox
