#include "muster/view/animator.hpp"

#include <cmath>
#include <numeric>

#include <glm/geometric.hpp>

#include "muster/core/text.hpp"

namespace muster {
namespace {

// For each action, the likeliest first.
constexpr std::array<std::array<std::string_view, 10>, 4> usual_clip_names{{
    {"idle", "stand", "survey", "wait", "breath", "hover"},
    {"walk", "run", "jog", "move", "march", "crawl", "gallop", "sprint", "fly", "swim"},
    {"attack", "slash", "melee", "punch", "strike", "shoot", "bite", "stab", "swing", "cast"},
    {"die", "death", "dying", "dead", "defeat"},
}};

/// Whether a word of the name starts so, as in "Armature|SlowWalk_A", but not in "soldier" for "die".
bool has_word(std::string_view name, std::string_view word) {
  const auto is_upper = [](char letter) { return lower_letter(letter) != letter; };
  const auto is_lower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  for (std::size_t at = 0; at < name.size(); ++at) {
    const bool starts = at == 0 || (is_lower(name[at - 1]) ? is_upper(name[at]) : !is_upper(name[at - 1]));
    if (starts && same_word(name.substr(at, word.size()), word)) return true;
  }
  return false;
}

/// Of several with one word, the shortest name is the plainest clip.
ClipNumber usual_clip(std::span<const AnimationClip> clips, std::span<const std::string_view> words) {
  for (const std::string_view word : words) {
    ClipNumber best = rest_pose;
    for (std::size_t number = 0; !word.empty() && number < clips.size(); ++number) {
      if (has_word(clips[number].name, word) &&
          (best == rest_pose || clips[number].name.size() < clips[best].name.size()))
        best = static_cast<ClipNumber>(number);
    }
    if (best != rest_pose) return best;
  }
  return rest_pose;
}

ClipNumber named_clip(const ClipSet& clips, const std::string& name) {
  if (const std::optional<ClipNumber> found = clips.find(name)) return *found;
  std::vector<std::string> names;
  for (const AnimationClip& clip : clips.clips()) names.push_back(clip.name);
  throw InputError("the clip " + in_quotes(name), "is not in the model", suggest(name, names));
}

/// A walk that is exported with its travel would run ahead of the unit, and leap back at each loop.
Model on_the_spot(const Model& model, ClipNumber clip) {
  if (clip == rest_pose) return model;
  const Mesh& coarsest = model.levels().back();
  const Mesh first = coarsest.posed({.clip = clip});
  const Mesh last = coarsest.posed({.clip = clip, .once = true, .seconds = detail::infinity});
  glm::vec3 travel(0);
  float moving = 0;
  for (std::size_t index = 0; index < coarsest.vertices.size(); ++index) {
    travel += last.vertices[index].position - first.vertices[index].position;
    moving += coarsest.vertices[index].joints[0] != 0 ? 1.F : 0.F;
  }
  travel *= glm::vec3(1, 0, 1) / max(moving, 1);
  constexpr float least_heights = 0.05F;
  if (glm::length(travel) <= least_heights * model.height()) return model;
  std::vector<Mesh> levels(model.levels().begin(), model.levels().end());
  levels.front().clips = model.clips().without_travel(clip, travel);
  return Model(std::move(levels));
}

/// Loops start at a place of each entity's own, or an army would march in step.
float first_seconds(Entity entity, const AnimatedModel& model, UnitAction action) {
  constexpr std::uint32_t golden_ratio = 0x9e3779b9;
  return action < UnitAction::attack
             ? model.seconds(action) * static_cast<float>(entity.index * golden_ratio >> 16) / 65536
             : 0;
}

}  // namespace

AnimatedModel::AnimatedModel(Model model, const ActionClipNames& names) : model_(std::move(model)) {
  const std::span<const AnimationClip> all = model_.clips().clips();
  const std::array given{&names.idle, &names.walk, &names.attack, &names.die};
  for (std::size_t action = 0; action < clips_.size(); ++action)
    clips_[action] = given[action]->empty() ? usual_clip(all, usual_clip_names[action])
                                            : named_clip(model_.clips(), *given[action]);

  auto& [idle, walk, attack, die] = clips_;
  if (all.size() == 1 && std::ranges::count(clips_, 0) == 0) walk = 0;
  for (std::size_t action = 0; action < clips_.size(); ++action) {
    if (clips_[action] == rest_pose && &clips_[action] != &die) clips_[action] = idle;
    seconds_[action] = clips_[action] == rest_pose ? 0 : all[clips_[action]].seconds;
  }
  // With no idle clip it stands as its walk starts, since the rest pose is often a T.
  if (idle == rest_pose) idle = walk;
  if (attack == rest_pose) attack = walk;
  model_ = on_the_spot(model_, walk);
}

void CrowdAnimator::start_frame(const Frame& frame) {
  constexpr float longest_step = 0.5F;
  step_ = clamp(static_cast<float>(frame.seconds() - std::exchange(time_, frame.seconds())), 0, longest_step);
  fade_step_ = step_ / max(fade_seconds, 1e-6F);
  turn_share_ = 1 - std::exp(-step_ / max(turn_seconds, 1e-6F));
  states_.resize(std::max<std::size_t>(states_.size(), frame.world.storage().entities().slots()));
}

void CrowdAnimator::start(State& state, Entity entity, const AnimatedModel& model, const UnitPose& pose) {
  const float reach = length(pose.toward);
  state = {.generation = entity.generation,
           .facing = std::isnormal(reach) ? pose.toward / reach : Instance().facing,
           .seconds = first_seconds(entity, model, pose.action),
           .action = pose.action};
}

void CrowdAnimator::change(State& state, Entity entity, const AnimatedModel& model, UnitAction action) {
  if (state.fade < 0.5F) {
    state.from_frame = model.model().clips().frame_of(
        {.clip = model.clip(state.action), .once = true, .seconds = state.seconds});
    state.fade = 1;
  }
  state.action = action;
  state.seconds = first_seconds(entity, model, action);
}

std::optional<Vec2> CrowdAnimator::facing_of(Entity entity) const {
  const bool known =
      entity && entity.index < states_.size() && states_[entity.index].generation == entity.generation;
  return known ? std::optional(states_[entity.index].facing) : std::nullopt;
}

void FallenUnits::add(const AnimatedModel& model, const Instance& instance, double time) {
  if (model.clip(UnitAction::die) == rest_pose) return;
  auto group = std::ranges::find(groups_, model.model(),
                                 [](const Group& one) -> const Model& { return one.model.model(); });
  if (group == groups_.end()) group = groups_.insert(group, {model, {}});
  group->bodies.push_back({instance, time});

  std::size_t count = 0;
  for (const Group& one : groups_) count += one.bodies.size();
  const auto oldest_time = [](const Group& one) {
    return one.bodies.empty() ? HUGE_VAL : one.bodies.front().time;
  };
  if (count > most_) std::ranges::min_element(groups_, {}, oldest_time)->bodies.pop_front();
}

void FallenUnits::draw(double time, DrawList& list) {
  constexpr Color dust = Color::hex(0x4d463c);
  for (auto& [model, bodies] : groups_) {
    const float falling = model.seconds(UnitAction::die);
    const auto age_of = [time](const Body& body) { return max(static_cast<float>(time - body.time), 0); };
    while (!bodies.empty() && age_of(bodies.front()) > falling + lying_seconds_) bodies.pop_front();
    if (bodies.empty()) continue;
    const ClipNumber clip = model.clip(UnitAction::die);
    std::ranges::transform(
        bodies, list.add_crowd(model.model(), bodies.size()).begin(), [&](const Body& body) {
          const float age = age_of(body);
          return Instance{body.instance.at,
                          body.instance.facing,
                          lerp(body.instance.color, dust, min(age / max(falling, 0.5F) / 2, 0.75F)),
                          {.clip = clip, .once = true, .seconds = age}};
        });
  }
  std::erase_if(groups_, [](const Group& group) { return group.bodies.empty(); });
}

}  // namespace muster
