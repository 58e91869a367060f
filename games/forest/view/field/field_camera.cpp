#include "forest/view/field/field_camera.hpp"

namespace forest {
namespace {

constexpr float tallest_unit = 4;
constexpr float following_pitch = 0.75F;

// The margin on the near side keeps the grids above the shop. On a long field, the ends of the road need no
// room of their own.
Box area_to_frame(const FieldLayout& layout) {
  const Box area = layout.play_area();
  const Vec2 size = area.size();
  if (layout.grids().empty()) {
    // The road runs above the cards, and the trees stand above the grids' panels.
    const float beyond = max(size.y * 0.2F - size.x * 0.3F, 0) * 0.6F;
    return {area.low - Vec2{size.y * 0.15F + beyond, -4}, area.high + Vec2{beyond, -4}};
  }
  const bool long_field = size.y > 2.2F * size.x;
  const float spare = long_field ? min(layout.road_half_width() / 2, size.y / 8) : 0;
  const float margin = size.x * (long_field ? 0.1F : 0.3F);
  return {area.low + Vec2{-margin, spare}, area.high - Vec2{-margin / 3, spare}};
}

// The middle of the units, of whom those who are fighting count for much more. Where the road forks round
// `divide`, it is that of one way: the camera's, unless the other has much more going on.
std::optional<Vec2> centre_of_fight(const World& world, std::optional<float> divide, Vec2 camera) {
  const auto side_of = [&](Vec2 at) -> std::size_t { return divide && at.x > *divide ? 1 : 0; };
  std::array<Vec2, 2> sums{};
  std::array<float, 2> weights{};
  world.each([&](Position position, Target target, With<Unit>) {
    const float weight = target.who ? 30 : 1;
    sums[side_of(position.at)] += position.at * weight;
    weights[side_of(position.at)] += weight;
  });
  const std::size_t own = side_of(camera);
  const std::size_t side = weights[1 - own] > 3 * weights[own] ? 1 - own : own;
  return weights[side] > 0 ? std::optional(sums[side] / weights[side]) : std::nullopt;
}

}  // namespace

FieldCamera::FieldCamera(const FieldLayout& layout, PixelSize size)
    : orbit_(area_to_frame(layout), size, tallest_unit), fight_(layout.play_area().centre()) {
  if (layout.roads().size() > 1) divide_ = fight_.x;
}

void FieldCamera::update(const Input& input, const World& world) {
  if (input.pressed(actions::follow)) following_ = !following_;
  if (input.pressed(Key::home)) following_ = false;
  Input rest = input;
  if (following_)
    following_distance_ = clamp(following_distance_ * std::pow(0.85F, std::exchange(rest.wheel, 0)), 15, 160);
  orbit_.update(rest);

  constexpr float seconds_to_change = 0.5F;
  closeness_ = clamp(closeness_ + (following_ ? 1.F : -1.F) * input.seconds / seconds_to_change, 0, 1);
  if (closeness_ == 0) return;
  // Small movements are ignored, which looks calmer and lets the renderer reuse its picture of the ground.
  constexpr float slack = 2;
  const Vec2 way =
      centre_of_fight(world, following_distance_ < 70 ? divide_ : std::nullopt, fight_).value_or(fight_) -
      fight_;
  if (length(way) > slack + 0.1F) fight_ += way * ((1 - slack / length(way)) * min(2 * input.seconds, 1));
}

Camera FieldCamera::camera() const {
  Camera camera = orbit_.camera();
  const float part = closeness_ * closeness_ * (3 - 2 * closeness_);
  camera.target = lerp(camera.target, fight_, part);
  camera.distance = std::lerp(camera.distance, following_distance_, part);
  camera.pitch = std::lerp(camera.pitch, following_pitch, part);
  return camera;
}

void FieldCamera::look_at(Vec2 point) {
  following_ = false;
  orbit_.look_at(point);
}

}  // namespace forest
