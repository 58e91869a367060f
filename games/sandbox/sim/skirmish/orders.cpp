#include "sandbox/sim/skirmish/orders.hpp"

#include "sandbox/sim/builder/plan.hpp"

namespace sandbox {
namespace {

/// The dead are passed over, since some may fall while an order is on its way.
Refusal check_named(const World& world, const EntityList& units, std::uint32_t team) {
  std::size_t living = 0;
  std::optional<Entity> stranger;
  units.each([&](Entity unit) {
    if (!world.alive(unit)) return;
    ++living;
    if (!world.has<Unit>(unit) || world.has<Prefab>(unit) || world.get<Team>(unit).number != team)
      stranger = stranger.value_or(unit);
  });
  if (stranger)
    return "id " + std::to_string(entity_id(*stranger)) + " is no unit of team " + std::to_string(team);
  if (living == 0) return "none of those units is alive";
  return {};
}

GridBox cells_in(Box box) {
  const auto cell = [](Vec2 corner) {
    return GridCell{static_cast<std::int32_t>(corner.x), static_cast<std::int32_t>(corner.y)};
  };
  return {cell(box.low), cell(box.high)};
}

/// The whole cells that cover a box.
Box whole_cells(Box box) {
  return {{std::floor(box.low.x), std::floor(box.low.y)}, {std::ceil(box.high.x), std::ceil(box.high.y)}};
}

Refusal set_walls(World& world, const SetWalls& command, Random /*random*/) {
  constexpr std::string_view no_ground = "that would leave no ground to stand on";
  const Box field = whole_cells(world.singleton<Field>().area);
  const Box box = overlap(command.box, field);
  const bool has_area = box.size().x > 0 && box.size().y > 0;
  if (!has_area) return "no cell of that box is on the field";
  if (world.find_singleton<NavGrid>() == nullptr) {
    if (!command.on) return {};
    if (box == field) return std::string(no_ground);
    constexpr float longest = NavGrid::longest_side;
    if (max(field.size().x, field.size().y) > longest || !Box{}.grown(longest).contains(field.low))
      return "walls need a field of at most " + std::to_string(NavGrid::longest_side) +
             " each way, near the origin";
    if (!has_tactics(world)) begin_tactics(world);
    world.remove_singleton<NoWalls>();
    const GridBox all = cells_in(field);
    world.set_singleton(NavGrid::open(all.columns(), all.rows())).origin = field.low;
  }
  auto& grid = world.singleton<NavGrid>();
  const GridBox cells = cells_in({box.low - grid.origin, box.high - grid.origin});
  if (command.on) {
    bool leaves_ground = false;
    for (GridCell cell; cell.y < grid.height && !leaves_ground; ++cell.y) {
      for (cell.x = 0; cell.x < grid.width && !leaves_ground; ++cell.x)
        leaves_ground = !cells.contains(cell) && is_open(grid.at(cell));
    }
    if (!leaves_ground) return std::string(no_ground);
  }
  grid.fill(cells, command.on ? NavCell::wall : open_ground());
  return {};
}

}  // namespace

Refusal give_order(World& world, const Order& order) {
  if (order.to && !world.singleton<Field>().area.contains(*order.to)) return "that place is off the field";
  if (order.units) {
    if (Refusal refusal = check_named(world, *order.units, order.team)) return refusal;
  }
  if (order.mode == OrderMode::hunt && world.find_singleton<BuiltBattle>() == nullptr)
    return "only the battle builder's units can hunt";
  if (!has_tactics(world)) begin_tactics(world);

  std::vector<bool> named(order.units ? Query<Unit>(world).index_limit() : 0);
  if (order.units) {
    order.units->each([&](Entity unit) {
      if (world.alive(unit)) named[unit.index] = true;
    });
  }
  world.each([&](Entity self, NavAgent& agent, Stance& stance, Goal& goal, Target& target, Speed speed,
                 Position position, Team team) {
    const bool is_meant = order.units
                              ? named[self.index]
                              : team.number == order.team && (!order.box || order.box->contains(position.at));
    if (!is_meant) return;
    stance.mode = order.mode;
    goal.at = order.mode == OrderMode::hold ? position.at : order.to.value_or(position.at);
    // It has not arrived where it is now sent.
    if (goal.at != agent.goal.area.low) agent.arrival = 0;
    obey(agent, stance, target, goal, position, speed);
  });
  return {};
}

void add_order_commands(CommandTable& table, bool is_siege) {
  table.add<Order>(
      "Sends units of a team somewhere: those that are named, or else all. They no longer march on the enemy "
      "base.",
      [is_siege](Form& form, Order& order) {
        form.required("team", order.team, Whole{0, team_count - 1}, "Whose units.");
        form.field("to", order.to, Maybe{Pair{coordinate}}, "Where, as [x, z]. It must be on the field.");
        form.field("box", order.box, Maybe{Corners{coordinate}},
                   "Names those that stand in [x0, z0, x1, z1].");
        form.field("units", order.units, Maybe{EntityIds{}},
                   "Names them by the ids in a dump. The dead are passed over, unless all are.");
        form.field("mode", order.mode, Choice{{"attack", "move", "hold", "hunt"}},
                   "Fight whatever is met on the way; ignore enemies until there; stand, and hit what is in "
                   "range; or, in the battle builder, seek the nearest enemy.");
        form.field("player", order.player, Maybe{Whole{0, most_seats - 1}},
                   "In a network game of Siege: whose move it is.");
        form.check(order.to || order.mode >= OrderMode::hold, "to", "is missing",
                   "give [x, z], or the mode \"hold\"");
        form.check(!order.box || !order.units, "units", "cannot go with a box", "give only one of them");
        order.seat = is_siege ? order.player.value_or(0) : order.team;
      },
      [is_siege](World& world, const Order& order, Random /*random*/) -> Refusal {
        if (is_siege && order.team != 0) return "the horde takes no orders";
        return give_order(world, order);
      });
  table.by_seat(&Order::seat);
  if (is_siege) return;
  table.add<SetWalls>(
      "Raises or clears walls. Whoever stands there is put on the nearest free ground.",
      [](Form& form, SetWalls& command) {
        form.required("box", command.box, Corners{coordinate},
                      "[x0, z0, x1, z1] in whole cells, without the high corner.");
        form.field("on", command.on, Flag{}, "Whether to raise them.");
        form.check(whole_cells(command.box) == command.box, "box", "has a corner inside a cell",
                   "give whole numbers");
      },
      set_walls);
}

}  // namespace sandbox
