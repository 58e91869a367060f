#include "battle/view/unit_renderer.hpp"

#include "muster/draw/camera.hpp"
#include "muster/navigation/agent.hpp"

namespace battle {
namespace {

// In a larger battle poses are too small to see, and each would be a crowd of its own.
constexpr std::size_t most_animated = 5000;
constexpr std::int32_t strike_ticks = 12;
constexpr double steps_per_distance = 2.2;

Pose walking_pose(Entity unit, double distance) {
  constexpr std::array cycle{Pose::left_step, Pose::stand, Pose::right_step, Pose::stand};
  return cycle[(static_cast<std::uint64_t>(std::abs(distance) * steps_per_distance) + unit.index) %
               cycle.size()];
}

}  // namespace

UnitRenderer::UnitRenderer(std::vector<UnitModel> unit_models)
    : unit_models_(std::move(unit_models)), groups_(unit_models_.size() * team_count * pose_count) {}

void UnitRenderer::add(std::size_t type, std::uint32_t team, Pose pose, const Instance& instance) {
  groups_[(type * team_count + team) * pose_count + static_cast<std::size_t>(pose)].push_back(instance);
}

void UnitRenderer::add_units(const Frame& frame, const Tween& tween,
                             FunctionRef<bool(Vec2 at, Team)> is_shown) {
  const bool animated = frame.world.count<Unit>() <= most_animated;
  const double seconds = frame.seconds();
  frame.world.each([&](Entity self, Unit unit, Team team, Position position, Goal goal, Target target,
                       Speed speed, Weapon weapon, Cooldown cooldown, const NavAgent* agent) {
    if (!is_shown(position.at, team)) return;
    const std::optional<Position> foe = frame.world.find<Position>(target.who);
    Pose pose = Pose::stand;
    if (animated && cooldown.ticks_left > std::max(weapon.cooldown - strike_ticks, weapon.cooldown / 2)) {
      pose = Pose::strike;
    } else if (animated && (unit_models_[unit.type].look().flying ||
                            (!foe && tween.at(self, position.at, 0) != position.at))) {
      pose = walking_pose(self, seconds * static_cast<double>(speed.value));
    }
    const Vec2 way = agent != nullptr && agent->heading != Vec2{} ? agent->heading : goal.at - position.at;
    add(unit.type, team.number, pose,
        {tween.at(self, position.at, frame.between_ticks), foe ? foe->at - position.at : way,
         team_colors[team.number]});
  });
}

std::optional<Box> UnitRenderer::locate(const Frame& frame, const Camera& camera, const Tween& tween,
                                        Entity entity) const {
  const std::optional<Unit> unit = frame.world.find<Unit>(entity);
  const std::optional<Position> position = frame.world.find<Position>(entity);
  if (!unit || !position) return std::nullopt;
  const UnitModel& unit_model = unit_models_[unit->type];
  return pixels_around(camera, frame.input.size, tween.at(entity, position->at, frame.between_ticks),
                       unit_model.rig().plate * unit_model.look().size, unit_model.lift(),
                       unit_model.height());
}

void UnitRenderer::draw(DrawList& list) {
  for (std::size_t number = 0; number < groups_.size(); ++number) {
    std::vector<Instance>& group = groups_[number];
    if (group.empty()) continue;
    const Model& model = unit_models_[number / pose_count / team_count].model(
        number / pose_count % team_count, static_cast<Pose>(number % pose_count));
    std::ranges::copy(group, list.add_crowd(model, group.size()).begin());
    group.clear();
  }
}

}  // namespace battle
