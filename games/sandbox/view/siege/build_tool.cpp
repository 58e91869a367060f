#include "sandbox/view/siege/build_tool.hpp"

#include "sandbox/sim/siege/commands.hpp"
#include "sandbox/sim/siege/fort.hpp"

namespace sandbox {

void BuildTool::control(const Frame& frame, const Input& input, std::optional<Vec2> ground) {
  planned_.clear();
  if (input.pressed(Button::right)) choose(Kind::none);
  if (input.pressed(Button::left)) pressed_at_ = ground;
  const bool let_go = pressed_at_ && !input.held(Button::left);
  const std::optional<Vec2> from = let_go ? std::exchange(pressed_at_, {}) : pressed_at_;
  if (kind_ == Kind::none || !ground) return;

  const auto& grid = frame.world.singleton<NavGrid>();
  const Vec2 to = clamp(*ground, grid.area());
  const Vec2 start = clamp(from.value_or(to), grid.area());
  if (kind_ != Kind::demolish) {
    const auto building = static_cast<BuildingKind>(kind_);
    planned_ = plan_buildings(grid, building, grid.cell_at(start), grid.cell_at(to));
    if (let_go) frame.send(Build{own_player(frame), building, to, start});
    return;
  }
  const GridBox cells = enclosing(GridBox::of(grid.cell_at(start)), GridBox::of(grid.cell_at(to)));
  frame.world.each([&](Building building) {
    if (building.kind != BuildingKind::keep && !overlap(building.cells(), cells).empty())
      planned_.push_back(building);
  });
  if (let_go) frame.send(Demolish{own_player(frame), {min(start, to), max(start, to)}});
}

std::int64_t BuildTool::cost() const {
  return kind_ < Kind::demolish ? std::ssize(planned_) * type_of(static_cast<BuildingKind>(kind_)).cost : 0;
}

}  // namespace sandbox
