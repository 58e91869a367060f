#include "sandbox/sim/siege/computer.hpp"

#include "sandbox/sim/siege/fort.hpp"
#include "sandbox/sim/skirmish/orders.hpp"
#include "sandbox/sim/skirmish/players.hpp"

namespace sandbox {
namespace {

/// A square around the keep, `distance` from its middle, with so many buildings on each side. Walls fill it.
struct FortRing {
  BuildingKind kind;
  std::int32_t distance;
  std::int32_t each_side = 1;
};

/// It builds these in order, and goes back for whatever has been lost.
constexpr std::array blueprint{
    FortRing{BuildingKind::tower, 18, 1},    FortRing{BuildingKind::wall, 22},
    FortRing{BuildingKind::tower, 18, 2},    FortRing{BuildingKind::catapult, 14, 1},
    FortRing{BuildingKind::catapult, 14, 2}, FortRing{BuildingKind::wall, 23},
    FortRing{BuildingKind::tower, 18, 4},    FortRing{BuildingKind::catapult, 14, 4},
    FortRing{BuildingKind::wall, 24},        FortRing{BuildingKind::tower, 18, 8},
    FortRing{BuildingKind::catapult, 14, 8}, FortRing{BuildingKind::wall, 25},
    FortRing{BuildingKind::tower, 18, 16},   FortRing{BuildingKind::catapult, 10, 4},
    FortRing{BuildingKind::wall, 26},        FortRing{BuildingKind::wall, 27},
    FortRing{BuildingKind::wall, 28},
};

/// Returns whether it has built something, or is saving up for it.
bool work_on(World& world, const FortRing& ring) {
  for (std::int32_t place = 0; place < ring.each_side; ++place) {
    for (const GridCell out : {GridCell{0, -1}, {1, 0}, {0, 1}, {-1, 0}}) {
      const auto cell = [&](std::int32_t along) {
        return GridCell{keep_cell.x + out.x * ring.distance - out.y * along,
                        keep_cell.y + out.y * ring.distance + out.x * along};
      };
      const std::int32_t along =
          (2 * ring.distance * place / ring.each_side + ring.distance) % (2 * ring.distance) - ring.distance;
      const bool is_wall = ring.kind == BuildingKind::wall;
      const std::vector<Building> missing = plan_buildings(
          world.singleton<NavGrid>(), ring.kind, cell(-ring.distance), cell(is_wall ? ring.distance : along));
      if (missing.empty()) continue;
      if (std::ssize(missing) * type_of(ring.kind).cost > world.singleton<Siege>().gold ||
          !build(world, missing))
        return true;
    }
  }
  return false;
}

/// It sends the troops at whoever has come nearest to the keep, if that is inside the walls or at them.
void command_troops(World& world) {
  constexpr float alarm_distance = 34;
  std::pair nearest(alarm_distance * alarm_distance, std::optional<Vec2>());
  world.each([&](Position position, Team team) {
    if (const float squared = distance_squared(position.at, keep_point);
        team.number == horde && squared < nearest.first)
      nearest = {squared, position.at};
  });
  constexpr float post_distance = 20;
  const Box posts = Box{keep_point, keep_point}.grown(post_distance);
  if (nearest.second) give_order(world, {.team = defenders, .to = clamp(*nearest.second, posts)});
}

}  // namespace

void defend(World& world) {
  const auto& siege = world.singleton<Siege>();
  for (std::uint32_t seat = 0; seat < siege.players; ++seat) {
    if (siege.is_over() || !is_computer(world, seat)) return;
  }
  constexpr std::uint64_t ticks_between_rounds = 120;
  constexpr std::uint64_t ticks_a_turn = 20;
  const std::uint64_t turn = world.singleton<Clock>().tick % ticks_between_rounds / ticks_a_turn;
  if (turn == 0) return command_troops(world);
  if (turn == 1) {
    constexpr std::int64_t worth_repairing = 5;
    if (repair_cost(world) >= worth_repairing) repair(world);
    return;
  }
  constexpr std::size_t troops_a_wave = 10;
  const std::size_t troops =
      world.count<Unit>() - std::min<std::size_t>(siege.attacking, world.count<Unit>());
  if (turn == 2 && troops < troops_a_wave * siege.waves) {
    recruit(world, troops / squad_size % 3 == 2 ? SiegeUnit::swordsman : SiegeUnit::archer);
    return;
  }
  for (const FortRing& ring : blueprint) {
    if (work_on(world, ring)) return;
  }
}

}  // namespace sandbox
