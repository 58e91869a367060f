#include "battle/view/unit_renderer.hpp"

#include "muster/draw/effects.hpp"
#include "muster/navigation/agent.hpp"

namespace battle {
namespace {

constexpr float arrow_ticks = 16;
constexpr float walk_in_sizes_a_second = 2.2F;
constexpr std::size_t instances_per_task = 16384;

// The clip is timed by the weapon: it winds up before a hit, follows through after it, and waits in between.
float part_of_attack(float since_hit, float until_hit, float clip_ticks) {
  if (since_hit < (1 - moment_of_hit) * clip_ticks) return moment_of_hit + since_hit / clip_ticks;
  return max(moment_of_hit - until_hit / clip_ticks, 0);
}

}  // namespace

UnitRenderer::UnitRenderer(std::vector<UnitModel> unit_models)
    : unit_models_(std::move(unit_models)),
      groups_(unit_models_.size() * team_count),
      arrow_(arrow_mesh(1.3F)) {}

void UnitRenderer::after_tick(const World& world, EventLog events) {
  constexpr std::size_t most_in_a_tick = 200;
  const double time = world.seconds();
  const std::span<const Died> deaths = events.of<Died>();
  for (std::size_t index = 0; index < deaths.size(); index += deaths.size() / most_in_a_tick + 1) {
    const Died& died = deaths[index];
    UnitModel& type = unit_models_[died.type];
    if (const std::optional<Vec2> facing = animator_.facing_of(died.who); facing && type.lands_when_dead())
      fallen_.add(type.body(), {died.at, *facing, team_colors[died.team]}, time);
  }
}

void UnitRenderer::after_jump() {
  animator_.forget();
  fallen_.clear();
}

void UnitRenderer::draw(const Frame& frame, const Tween& tween, DrawList& list, Filter is_shown) {
  animate(frame, tween, is_shown);
  for (const auto& [group, instance] : figures_) {
    group_of_.push_back(group);
    instances_.push_back(instance);
  }
  figures_.clear();
  fallen_.draw(frame.seconds(), list);
  add_crowds(frame.executor, list);
  constexpr float smallest_arrow_in_pixels = 3;
  if (pixels_per_unit(list.camera, frame.input.size) >= smallest_arrow_in_pixels)
    add_arrows(frame, tween, list, is_shown);
}

void UnitRenderer::animate(const Frame& frame, const Tween& tween, Filter is_shown) {
  for (std::size_t number = 0; number < groups_.size(); ++number) {
    UnitModel& type = unit_models_[number / team_count];
    groups_[number] = {&type.model(number % team_count), walk_in_sizes_a_second * type.look().size,
                       type.look().flying, type.look().shoots_at_once};
  }
  instances_.resize(frame.world.count<Unit>());
  group_of_.assign(instances_.size(), static_cast<std::uint16_t>(groups_.size()));
  animator_.start_frame(frame);
  frame.world.each(frame.executor, [&](Ordinal index, Entity self, Unit unit, Team team, Position position,
                                       Goal goal, Target target, Speed speed, Weapon weapon,
                                       Cooldown cooldown, const NavAgent* agent) {
    if (!is_shown(position.at, team)) return;
    group_of_[index] = static_cast<std::uint16_t>(unit.type * team_count + team.number);
    const Group& group = groups_[group_of_[index]];
    const Vec2 before = tween.at(self, position.at, 0);
    UnitPose pose{
        .at = lerp(before, position.at, frame.between_ticks),
        .toward = agent != nullptr && agent->heading != Vec2{} ? agent->heading : goal.at - position.at,
        .color = team_colors[team.number]};

    const auto period = static_cast<float>(weapon.cooldown);
    const float clip_ticks = min(group.model->seconds(UnitAction::attack) * ticks_per_second, period);
    float until_hit = static_cast<float>(cooldown.ticks_left) + 1 - frame.between_ticks;
    if (group.shoots_at_once) until_hit += until_hit > arrow_ticks ? -arrow_ticks : period - arrow_ticks;
    const bool follows_through = !group.shoots_at_once && cooldown.ticks_left > 0 &&
                                 period - until_hit < (1 - moment_of_hit) * clip_ticks;
    const float pace = length(position.at - before) * ticks_per_second;
    if (target.who || follows_through) {
      pose.action = UnitAction::attack;
      pose.part = part_of_attack(period - until_hit, until_hit, max(clip_ticks, 1));
      if (const std::optional<Position> foe = frame.world.find<Position>(target.who))
        pose.toward = foe->at - position.at;
    } else if (pace > speed.value / 8) {
      pose.action = UnitAction::walk;
      pose.rate = group.flying ? 1 : clamp(pace / group.usual_speed, 0.6F, 2.2F);
    } else if (agent != nullptr && agent->blocked_ticks == 0 && agent->heading != Vec2{}) {
      pose.toward = {};
    }
    instances_[index] = animator_.animate(self, *group.model, pose);
  });
}

void UnitRenderer::add_crowds(Executor& executor, DrawList& list) {
  const std::size_t tasks = instances_.size() / instances_per_task + 1;
  const std::size_t stride = groups_.size() + 1;
  const auto each_of = [&](const auto& visit) {
    executor.run(tasks, [&](std::size_t task) {
      std::size_t* const places = &places_[task * stride];
      for (std::size_t index = task * instances_per_task;
           index < std::min((task + 1) * instances_per_task, instances_.size()); ++index) {
        if (group_of_[index] < groups_.size()) visit(index, places[group_of_[index]]++);
      }
    });
  };
  places_.assign(tasks * stride, 0);
  each_of([](std::size_t /*index*/, std::size_t /*place*/) {});
  crowds_.assign(groups_.size(), nullptr);
  for (std::size_t group = 0; group < groups_.size(); ++group) {
    std::size_t count = 0;
    for (std::size_t task = 0; task < tasks; ++task)
      count += std::exchange(places_[task * stride + group], count);
    if (count > 0) crowds_[group] = list.add_crowd(groups_[group].model->model(), count).data();
  }
  each_of(
      [&](std::size_t index, std::size_t place) { crowds_[group_of_[index]][place] = instances_[index]; });
}

// The hit takes no time, so the arrow is shown on its way before it.
void UnitRenderer::add_arrows(const Frame& frame, const Tween& tween, DrawList& list, Filter is_shown) {
  constexpr std::size_t most_arrows = 1000;
  constexpr float chest = 1.1F;
  arrows_.clear();
  const Box near = Box{list.camera.target, list.camera.target}.grown(list.camera.distance);
  frame.world.each([&](Entity self, Unit unit, Team team, Position position, Target target,
                       Cooldown cooldown) {
    const float part = 1 - (static_cast<float>(cooldown.ticks_left) - frame.between_ticks) / arrow_ticks;
    if (!target.who || !groups_[std::size_t{unit.type} * team_count].shoots_at_once || part < 0 || part > 1)
      return;
    const std::optional<Position> foe = frame.world.find<Position>(target.who);
    if (!foe || arrows_.size() == most_arrows || !near.contains(position.at) || !is_shown(position.at, team))
      return;
    const Vec2 from = tween.at(self, position.at, frame.between_ticks);
    arrows_.push_back(piece_in_flight({from.x, chest, from.y}, {foe->at.x, chest / 2, foe->at.y},
                                      length(foe->at - from) / 5, part,
                                      lerp(team_colors[team.number], Color::hex(0xffffff), 0.6F)));
  });
  std::ranges::copy(arrows_, list.add_pieces(arrow_, arrows_.size()).begin());
}

void UnitRenderer::add_figure(const Frame& frame, std::size_t type, std::uint32_t team, Instance instance) {
  const AnimatedModel& model = unit_models_[type].model(team);
  const double loop = max(model.seconds(UnitAction::idle), 1e-6F);
  instance.animation = {.clip = model.clip(UnitAction::idle),
                        .seconds = static_cast<float>(
                            std::fmod(frame.seconds() + static_cast<double>(length(instance.at)), loop))};
  figures_.emplace_back(type * team_count + team, instance);
}

WorldBar UnitRenderer::health_bar(Unit unit, Team team, Vec2 at, float fill) const {
  const UnitModel& type = unit_models_[unit.type];
  return {{at.x, type.height() + 0.4F * type.look().size, at.y},
          1.1F * type.width(),
          fill,
          lerp(team_colors[team.number], Color::hex(0xffffff), 0.3F)};
}

std::optional<Box> UnitRenderer::locate(const Frame& frame, const DrawList& list, const Tween& tween,
                                        Entity entity) const {
  const std::optional<Unit> unit = frame.world.find<Unit>(entity);
  const std::optional<Position> position = frame.world.find<Position>(entity);
  if (!unit || !position) return std::nullopt;
  const UnitModel& type = unit_models_[unit->type];
  const Vec2 at = tween.at(entity, position->at, frame.between_ticks);
  const float ground = list.ground.height_at(at);
  return pixels_around(list.camera, frame.input.size, at, type.width() / 2, ground + type.lift(),
                       ground + type.height());
}

}  // namespace battle
