// Unit types as data, and the prefabs made from them.
#pragma once

#include "muster/core/text.hpp"
#include "muster/scene/scene.hpp"

#include "battle/sim/components.hpp"
#include "battle/sim/look.hpp"

namespace battle {

enum class Attack { melee, ranged };

struct UnitType {
  std::string id;
  std::uint32_t cost = 10;
  float health = 100;
  float speed = 3;
  float damage = 10;
  float range = 1.5F;
  double cooldown = 1;
  Attack attack = Attack::melee;
};
MUSTER_FIELDS(UnitType, id, cost, health, speed, damage, range, cooldown, attack);

void describe(Form& form, UnitType& type);
inline const std::string& id_of(const UnitType& type) { return type.id; }

/// The place in `list` of the first entry whose `id_of` is `id` in any letter case, or the list's size.
template <class T>
std::size_t find_id(const std::vector<T>& list, std::string_view id) {
  return static_cast<std::size_t>(
      std::ranges::find_if(list, [&](const T& one) { return same_word(id_of(one), id); }) - list.begin());
}

inline constexpr std::size_t longest_list = 256;

/// Declares a list of tables, no two of which may have the same id.
template <class T>
void describe_list(Form& form, std::string_view key, std::vector<T>& list, std::size_t fewest,
                   std::string_view help) {
  form.field(key, list, ListOf{Described<T>{}, fewest, longest_list}, help);
  for (std::size_t index = 0; index < list.size(); ++index) {
    const std::string& id = id_of(list[index]);
    form.check(find_id(list, id) == index, key, "two have the id \"" + id + '"', "give each its own");
  }
}

/// One `[[units]]` table, which holds both a type and its look.
template <class Type>
struct UnitTable {
  Type type;
  UnitLook look;

  friend const std::string& id_of(const UnitTable& table) { return id_of(table.type); }
  friend void describe(Form& form, UnitTable& table) {
    describe(form, table.type);
    describe(form, table.look);
  }
};

template <class Type>
void describe_units(Form& form, std::vector<Type>& types, std::vector<UnitLook>& looks) {
  std::vector<UnitTable<Type>> tables;
  tables.reserve(types.size());
  for (std::size_t index = 0; index < types.size(); ++index) tables.push_back({types[index], looks[index]});
  describe_list(form, "units", tables, 1, "The unit types, as `[[units]]` tables.");
  types.clear();
  looks.clear();
  for (UnitTable<Type>& table : tables) {
    types.push_back(std::move(table.type));
    looks.push_back(std::move(table.look));
  }
}

struct Roster {
  std::vector<std::array<Entity, team_count>> prefabs;  ///< By type, then by team.
  std::array<Vec2, team_count> base_points;
};
MUSTER_SINGLETON(Roster, prefabs, base_points);

std::array<Vec2, team_count> base_points_in(Box field);

/// Makes a prefab for each type and team. The world must have its Field, and its NavGrid if there is to be
/// one.
Roster make_roster(World& world, std::span<const UnitType> types);

Entity spawn_unit(World& world, std::size_t type, std::uint32_t team, Vec2 at);

/// For Scene::check: the Roster, and the components that every unit has.
void examine_units(StateCheck& state, std::size_t types);

/// Writes the key "units". `id` gives a type's id.
void dump_units(const World& world, JsonWriter& json, FunctionRef<std::string_view(std::size_t type)> id);

}  // namespace battle
