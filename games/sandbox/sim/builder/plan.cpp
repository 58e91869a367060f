#include "sandbox/sim/builder/plan.hpp"

namespace sandbox {
namespace {

enum Troop : std::size_t { swords, bows, swarm, giants, snipers };

class PlanPainter {
 public:
  PlanPainter(std::int32_t width, std::int32_t height, std::span<const TroopType> types)
      : plan_{width, height, std::vector<PlanCell>(static_cast<std::size_t>(width) * height)},
        types_(types) {}

  void fill(GridBox box, PlanCell with) {
    box.each([&](GridCell cell) { paint_cell(plan_, cell, with, types_); });
  }

  /// Team 1's boxes are mirrored, so both count from their own end.
  void troops(std::uint32_t team, Troop troop, GridBox box) {
    if (team == 1) box = {{plan_.width - box.high.x, box.low.y}, {plan_.width - box.low.x, box.high.y}};
    fill(box, unit_cell(troop % types_.size(), team));
  }

  Plan take() { return std::move(plan_); }

 private:
  Plan plan_;
  std::span<const TroopType> types_;
};

void paint_lines(PlanPainter& paint) {
  paint.troops(0, swords, {{40, 14}, {54, 70}});
  paint.troops(0, bows, {{28, 14}, {36, 70}});
  paint.troops(1, giants, {{50, 22}, {54, 62}});
  paint.troops(1, swords, {{41, 22}, {47, 62}});
  paint.troops(1, snipers, {{31, 26}, {36, 58}});
  paint.troops(1, swarm, {{30, 4}, {50, 16}});
  paint.troops(1, swarm, {{30, 68}, {50, 80}});
}

void paint_pass(PlanPainter& paint) {
  for (const GridBox cliff : {GridBox{{72, 0}, {88, 16}}, {{72, 28}, {88, 56}}, {{72, 68}, {88, 84}}})
    paint.fill(cliff, PlanCell::wall);
  for (std::uint32_t team = 0; team < team_count; ++team) {
    paint.troops(team, swords, {{36, 10}, {50, 74}});
    paint.troops(team, team == 0 ? bows : snipers, {{26, 10}, {32, 74}});
  }
}

void paint_fort(PlanPainter& paint) {
  paint.fill({{12, 20}, {50, 64}}, PlanCell::fence);
  paint.fill({{13, 21}, {49, 63}}, PlanCell::empty);
  paint.fill({{49, 38}, {50, 46}}, PlanCell::empty);
  paint.troops(0, bows, {{43, 22}, {48, 34}});
  paint.troops(0, bows, {{43, 50}, {48, 62}});
  paint.troops(0, giants, {{44, 36}, {48, 48}});
  paint.troops(0, swords, {{36, 36}, {42, 48}});
  paint.troops(0, bows, {{30, 34}, {34, 50}});
  paint.troops(1, swarm, {{14, 4}, {32, 80}});
}

void paint_hordes(PlanPainter& paint) {
  for (std::uint32_t team = 0; team < team_count; ++team) {
    for (std::int32_t back = 20; back < 120; back += 20) {
      paint.troops(team, bows, {{back, 15}, {back + 8, 515}});
      paint.troops(team, swords, {{back + 8, 15}, {back + 20, 515}});
    }
  }
}

}  // namespace

void paint_cell(Plan& plan, GridCell cell, PlanCell with, std::span<const TroopType> types) {
  if (with >= PlanCell::first_unit) {
    const std::int32_t apart =
        std::max(static_cast<std::int32_t>(std::ceil(2 * types[type_in(with)].radius)), 1);
    if (cell.x % apart != 0 || cell.y % apart != 0) with = PlanCell::empty;
  }
  plan.at(cell) = with;
}

Plan ready_made_plan(std::size_t layout, std::span<const TroopType> types) {
  constexpr std::array<void (*)(PlanPainter&), layout_names.size()> painters{
      paint_lines, paint_pass, paint_fort, paint_hordes, nullptr};
  const auto painter = painters.at(layout);
  PlanPainter paint = painter == paint_hordes ? PlanPainter(280, 530, types) : PlanPainter(160, 84, types);
  if (painter != nullptr) painter(paint);
  return paint.take();
}

}  // namespace sandbox
