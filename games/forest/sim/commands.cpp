#include "forest/sim/commands.hpp"

#include <set>

#include "muster/core/text.hpp"

namespace forest {
namespace {

/// One of the ids that the settings had, or that a `reload` read earlier brings.
struct KnownId {
  struct Ids {
    std::vector<std::string> spelled;
    std::set<std::string> in_lower_case;
  };
  const CommandTable* table;
  std::shared_ptr<Ids> ids = std::make_shared<Ids>();

  void read(const Place& place, std::string& member) const {
    Text{}.read(place, member);
    if (table->rereading()) return;
    if (ids->spelled.empty()) place.refuse("this match has none", "leave the command out");
    if (!ids->in_lower_case.contains(lower_case(member)))
      place.refuse(excerpt(place.value) + " is not known", suggest(member, ids->spelled));
  }
  static Value write(const std::string& member) { return {member}; }
  static std::string expects() { return "an id"; }

  void learn(const std::vector<std::string>& more) const {
    for (const std::string& id : more) {
      if (ids->in_lower_case.insert(lower_case(id)).second) ids->spelled.push_back(id);
    }
  }
};

struct CellRule {
  ListOf<Whole> numbers{{INT32_MIN, INT32_MAX}, 2, 2};

  void read(const Place& place, Cell& member) const {
    const auto* list = place.value.as<Value::List>();
    if (list == nullptr || list->size() != 2) place.expected(expects());
    std::vector<std::int32_t> pair;
    numbers.read(place, pair);
    member = {pair[0], pair[1]};
  }
  Value write(Cell member) const { return numbers.write(std::vector{member.column, member.row}); }
  static std::string expects() { return "two whole numbers, [column, row]"; }
};

void declare_player(Form& form, std::uint32_t& player) {
  form.required("player", player, Whole{0, INT32_MAX}, "Who does it.");
}

}  // namespace

void add_match_commands(CommandTable& table, const Rules& rules) {
  const KnownId units{&table};
  const KnownId upgrades{&table};
  units.learn(ids_of(rules.units));
  upgrades.learn(ids_of(rules.upgrades));
  const auto apply = [](World& world, const auto& command, Random) { return carry_out(world, command); };

  table.add<PlaceUnit>(
      "Buys a unit for an empty cell.",
      [units](Form& form, PlaceUnit& command) {
        declare_player(form, command.player);
        form.required("cell", command.cell, CellRule{}, "Where.");
        form.required("unit", command.unit, units, "Its type.");
      },
      apply);
  table.add<SellUnit>(
      "Empties a cell, for a refund.",
      [](Form& form, SellUnit& command) {
        declare_player(form, command.player);
        form.required("cell", command.cell, CellRule{}, "Which.");
      },
      apply);
  table.add<Reinforce>(
      "Doubles the squads in a cell, at their price.",
      [](Form& form, Reinforce& command) {
        declare_player(form, command.player);
        form.required("cell", command.cell, CellRule{}, "Which.");
      },
      apply);
  table.add<MoveUnit>(
      "Swaps what two cells hold.",
      [](Form& form, MoveUnit& command) {
        declare_player(form, command.player);
        form.required("cell", command.cell, CellRule{}, "One that is taken.");
        form.required("to", command.to, CellRule{}, "Any other.");
      },
      apply);
  table.add<Undo>(
      "Takes back the player's last purchase, sale, move or boon since the last wave left.",
      [](Form& form, Undo& command) { declare_player(form, command.player); }, apply);
  table.add<BuyUpgrade>(
      "Buys an upgrade's next level, or takes a boon that is on offer.",
      [upgrades](Form& form, BuyUpgrade& command) {
        declare_player(form, command.player);
        form.required("upgrade", command.upgrade, upgrades, "Which.");
      },
      apply);
  table.add<Blast>(
      "Kills every enemy on the player's half of the field.",
      [](Form& form, Blast& command) { declare_player(form, command.player); }, apply);
  table.add<Reload>(
      "Replaces the rules. A field that is left out gets the default shown here.",
      [units, upgrades](Form& form, Reload& command) {
        describe_list(form, "units", command.rules.units, 1, "The unit types, without their looks.");
        form.check(!command.rules.units.empty(), "units", "is missing", "give at least one type");
        describe_rest(form, command.rules);
        units.learn(ids_of(command.rules.units));
        upgrades.learn(ids_of(command.rules.upgrades));
      },
      apply);
  table.by_seat(&PlaceUnit::player)
      .by_seat(&SellUnit::player)
      .by_seat(&Reinforce::player)
      .by_seat(&MoveUnit::player)
      .by_seat(&Undo::player)
      .by_seat(&BuyUpgrade::player)
      .by_seat(&Blast::player);
  table.when_restored([units, upgrades](const World& world) {
    units.learn(ids_of(world.singleton<Rules>().units));
    upgrades.learn(ids_of(world.singleton<Rules>().upgrades));
  });
}

}  // namespace forest
