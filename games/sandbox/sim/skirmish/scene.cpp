#include "sandbox/sim/skirmish/scene.hpp"

#include <filesystem>

#include "sandbox/sim/siege/siege.hpp"
#include "sandbox/sim/skirmish/commands.hpp"
#include "sandbox/sim/skirmish/mass_battle.hpp"
#include "sandbox/sim/skirmish/orders.hpp"
#include "sandbox/sim/skirmish/players.hpp"
#include "sandbox/sim/skirmish/systems.hpp"

namespace muster::embedded {
std::string_view skirmish_settings();
std::string_view siege_settings();
std::string_view builder_settings();
}  // namespace muster::embedded

namespace sandbox {
namespace {

/// Relative to the settings file that it is in. Empty is none.
struct OptionalPath : OptionalText {
  void read(const Place& place, std::string& member) const {
    Text::read(place, member);
    std::ranges::replace(member, '\\', '/');
    member = (std::filesystem::path(place.folder()) / member).string();
  }
  static std::string expects() { return "the path of a file"; }
};

NavGrid read_map(const std::string& path) {
  NavGrid grid = read_nav_grid(path);
  if (std::ranges::none_of(grid.cells, is_open))
    throw InputError(path, "has no free ground", "give a map that is not all walls");
  return grid;
}

}  // namespace

void SkirmishScene::declare_settings(Form& form) {
  describe(form, army_);
  PillsScene::declare_settings(form);
  form.field("field.map", map_file_, OptionalPath{{{4096}}},
             "A Moving AI `.map`, or a Tiled map whose solid tiles are walls. It is then the field, a cell "
             "to each unit of length.");
  describe_units(form, types_, looks_);
  for (std::size_t type = 0; type < looks_.size(); ++type)
    looks_[type].shoots_at_once = types_[type].basic.attack == Attack::ranged;
  describe(form, siege_);
  form.check(!siege_.on || (map_file_.empty() && army_.units == 0), "siege.on",
             "cannot go with field.map or battle.army", "leave those out");
  for (const std::string_view id : siege_unit_ids) {
    form.check(!siege_.on || find_id(types_, id) < types_.size(), "siege.on",
               "needs a unit type with the id " + in_quotes(id), "start from --preset siege");
  }
  describe(form, builder_);
  form.check(!builder_.on || (!siege_.on && map_file_.empty() && army_.units == 0), "builder.on",
             "cannot go with siege.on, field.map or battle.army", "leave those out");
  form.check(!builder_.on || types_.size() <= most_builder_types, "units",
             "are too many for the battle builder", "keep them to " + std::to_string(most_builder_types));
  form.check(pills().count + army_.units * team_count <= crowd_limit, "battle.army",
             "the armies and pills.count are too many together",
             "keep them to " + std::to_string(crowd_limit));
}

std::string_view SkirmishScene::default_settings() const { return embedded::skirmish_settings(); }

std::vector<Preset> SkirmishScene::presets() const {
  std::vector<Preset> all = PillsScene::presets();
  all.push_back({"armies", "battle.army = 50000"});
  all.push_back({"melee", "battle.army = 50000\nbattle.layout = 'mixed'"});
  all.push_back({"siege", embedded::siege_settings()});
  all.push_back({"builder", embedded::builder_settings()});
  return all;
}

void SkirmishScene::add_systems(Schedule& schedule) const {
  PillsScene::add_systems(schedule);
  if (siege_.on) return add_siege_systems(schedule);
  if (builder_.on) return add_builder_systems(schedule);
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
  add_order_commands(table, siege_.on);
  if (siege_.on) add_siege_commands(table, siege_);
  if (builder_.on) return add_builder_commands(table, types_);
  add_hand_over(table, [this](World& world, const HandOver& command) -> Refusal {
    if (command.seat >= seat_count()) return "there is no such player";
    const auto* seats = world.find_singleton<ComputerSeats>();
    const std::uint32_t others = (seats != nullptr ? seats->bits : 0) & ~(1U << command.seat);
    world.set_singleton(ComputerSeats{others | (command.bot ? 1U << command.seat : 0)});
    return {};
  });
}

std::vector<Seat> SkirmishScene::seats(const World& world) const {
  std::vector<Seat> seats(builder_.on ? 0 : seat_count());
  for (std::uint32_t seat = 0; seat < seats.size(); ++seat)
    seats[seat] = {std::string(siege_.on ? "Defenders" : team_names[seat]),
                   is_computer(world, seat) ? "computer" : ""};
  return seats;
}

bool SkirmishScene::finished(const World& world) const {
  return siege_.on && world.singleton<Siege>().is_over();
}

void SkirmishScene::populate(World& world, Random random) const {
  if (siege_.on) world.set_singleton(siege_map());
  if (builder_.on) world.set_singleton(NavGrid::open(1, 1));  // until there is a plan
  if (!map_file_.empty()) world.set_singleton(read_map(map_file_));
  populate_field(world, has_map() ? world.singleton<NavGrid>().area() : area(), random);
  std::vector<UnitType> basics(types_.size());
  std::ranges::transform(types_, basics.begin(), &TroopType::basic);
  world.set_singleton(make_roster(world, basics));
  if (has_map() ||
      std::ranges::any_of(types_, [](const TroopType& type) { return type.radius > 0 || type.sight > 0; }))
    begin_tactics(world, types_);
  if (siege_.on) return begin_siege(world, siege_, types_);
  if (builder_.on) return begin_builder(world, builder_, types_);

  // A sequence of their own, or the armies would stand on the pills.
  raise_armies(world, army_, Random(random.bits(), 0, 0, 0));
  if (!is_mass_battle(army_)) return;
  world.set_singleton(MassBattle{});
  if (army_.layout == Layout::mixed) put_in_spatial_order<&Position::at, With<Unit>>(world);
}

void SkirmishScene::dump(const World& world, JsonWriter& json) const {
  PillsScene::dump(world, json);
  dump_units(world, json, [&](std::size_t type) { return std::string_view(id_of(types_[type])); });
  json.key("winner");
  if (const auto* battle = world.find_singleton<BuiltBattle>(); battle != nullptr && battle->is_over()) {
    battle->winner < team_count ? json.value(battle->winner) : json.value(std::string_view("draw"));
  } else {
    finished(world) ? json.value(world.singleton<Siege>().winner) : json.value(nullptr);
  }
  if (siege_.on) dump_siege(world, json);
}

}  // namespace sandbox
