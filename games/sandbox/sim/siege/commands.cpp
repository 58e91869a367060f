#include "sandbox/sim/siege/commands.hpp"

#include "sandbox/sim/siege/fort.hpp"
#include "sandbox/sim/siege/siege.hpp"
#include "sandbox/sim/siege/waves.hpp"

namespace sandbox {
namespace {

/// Adds a move that has a player, and is refused once the siege is over.
template <class Move, class Declare, class Apply>
void add_move(CommandTable& table, std::uint32_t players, std::string help, Declare declare, Apply apply) {
  table.add<Move>(
      std::move(help),
      [players, declare](Form& form, Move& move) {
        form.field("player", move.player, Whole{0, players - 1}, "Whose move it is.");
        declare(form, move);
      },
      [apply](World& world, const Move& move, Random /*random*/) -> Refusal {
        if (world.singleton<Siege>().is_over()) return "the siege is over";
        return apply(world, move);
      });
  table.by_seat(&Move::player);
}

}  // namespace

void add_siege_commands(CommandTable& table, const SiegeSettings& settings) {
  const auto no_fields = [](Form& /*form*/, auto& /*move*/) {};
  add_move<Build>(
      table, settings.players, "Builds on free ground near the keep, where the horde is not.",
      [](Form& form, Build& move) {
        form.required("building", move.building, Choice{{"wall", "tower", "catapult"}}, "What.");
        form.required("at", move.at, Pair{coordinate}, "Where, as [x, z].");
        form.field("from", move.from, Maybe{Pair{coordinate}}, "For walls: the other end of a line of them.");
      },
      [](World& world, const Build& move) {
        const auto& grid = world.singleton<NavGrid>();
        return build(world, plan_buildings(grid, move.building, grid.cell_at(move.from.value_or(move.at)),
                                           grid.cell_at(move.at)));
      });
  add_move<Demolish>(
      table, settings.players, "Pulls buildings down, for half of what they are worth.",
      [](Form& form, Demolish& move) {
        form.required("box", move.box, Corners{coordinate}, "Where, as [x0, z0, x1, z1].");
      },
      [](World& world, const Demolish& move) {
        const auto& grid = world.singleton<NavGrid>();
        return demolish(world, enclosing(GridBox::of(grid.cell_at(move.box.low)),
                                         GridBox::of(grid.cell_at(move.box.high))));
      });
  add_move<Repair>(table, settings.players, "Mends all that the horde is not next to, except the keep.",
                   no_fields, [](World& world, const Repair& /*move*/) { return repair(world); });
  add_move<Recruit>(
      table, settings.players, "Adds a squad of ten at the keep.",
      [](Form& form, Recruit& move) {
        form.required("unit", move.unit, Choice{{"swordsman", "archer"}}, "Of which type.");
      },
      [](World& world, const Recruit& move) { return recruit(world, move.unit); });
  add_move<CallWave>(table, settings.players,
                     "Brings the next wave now, and pays the gold of the wait at once.", no_fields,
                     [](World& world, const CallWave& /*move*/) { return call_wave(world); });
}

}  // namespace sandbox
