#include "host/raster/impostor_cache.hpp"

#include <glm/geometric.hpp>

namespace muster::rendering {
namespace {

constexpr float steepest_slope =
    1;  // of a ray from the middle of the view; it bounds the size of an impostor
constexpr float dot_sampling_size = 12;
constexpr float true_to_life_size = 20;
constexpr float remote_size = 4;

// Whether it looks the same from every side: then each normal lies in a plane with the y axis.
bool is_round(const Model& model) {
  const float tolerance = extent_of(model) * 1e-4F;
  return std::ranges::all_of(model.levels().front().vertices, [&](const Vertex& vertex) {
    return std::abs(vertex.position.x * vertex.normal.z - vertex.position.z * vertex.normal.x) < tolerance;
  });
}

// `slope` is that of the ray to the model, rightward and upward.
Pose pose_along(Vec2 slope, float size, const Model& model, const Viewpoint& view) {
  const float scale = size / extent_of(model);
  slope = clamp(slope, Box{}.grown(steepest_slope));
  return {.across = (view.right - view.forward * slope.x) * scale,
          .down = (view.forward * slope.y - view.up) * scale,
          .origin = {0.5F, 0.5F},
          .size = size,
          .remoteness =
              clamp(std::log(true_to_life_size / size) / std::log(true_to_life_size / remote_size), 0, 1)};
}

// Impostors go stale at different angles, so that a turning camera rebakes only some of them in each frame.
bool is_close(const Pose& baked, const Pose& wanted, int number) {
  constexpr float least_radians = 0.03F;
  constexpr float radians_per_rank = 0.02F;
  constexpr int ranks = 7;
  const float tolerance =
      (least_radians + radians_per_rank * static_cast<float>(number % ranks)) * glm::length(wanted.across);
  return baked.size > 0 && glm::distance(baked.across, wanted.across) < tolerance &&
         glm::distance(baked.down, wanted.down) < tolerance;
}

}  // namespace

ImpostorCache::ImpostorCache(const Model& model)
    : model_(model),
      facings_(is_round(model) ? 1 : most_facings),
      entries_(static_cast<std::size_t>(last_step - first_step + 1) * variants * facings_),
      wanted_(entries_.size()) {
  stale_.reserve(entries_.size());
}

void ImpostorCache::start_frame(const Viewpoint& view, ImpostorBaker& baker) {
  std::ranges::fill(wanted_, 0);
  const bool relit = view.to_sun != to_sun_ || view.height_scale != height_scale_;
  if (relit) {
    for (Entry& entry : entries_) entry.pose.size = 0;
    to_sun_ = view.to_sun;
    height_scale_ = view.height_scale;
  }
  if (relit || view.forward != dot_forward_) {
    Pose pose = pose_along({}, dot_sampling_size, model_, view);
    pose.remoteness = 1;
    dot_ = baker.average(model_, pose, view);
    dot_forward_ = view.forward;
  }
}

Pose ImpostorCache::pose_of(int number, const Viewpoint& view) const {
  const int step = number / facings_ / variants + first_step;
  const int variant = number / facings_ % variants;
  const float size = Scale::middle_of(step);
  const bool leans = step >= first_leaning_step;

  // On level ground, all things of one size on screen stand in one row of the picture.
  const Vec2 edge = view.size.extent() / 2 / view.focal_length;
  const float depth = view.focal_length * extent_of(model_) / size;
  constexpr float nearly_overhead = 0.2F;
  const float upward = (-view.eye_height / depth - view.forward.y) / max(view.up.y, nearly_overhead);
  const float rightward = leans ? edge.x * (static_cast<float>(2 * variant + 1) / variants - 1) : 0;

  Pose pose = pose_along({rightward, clamp(upward, -edge.y, edge.y)}, size, model_, view);
  if (!leans) pose.origin = {(variant & 1) != 0 ? 0.75F : 0.25F, (variant & 2) != 0 ? 0.75F : 0.25F};
  if (facings_ > 1) {
    const float quarters = static_cast<float>(number % facings_) / (most_facings / 4.F);
    const float side = quarters <= 2 ? quarters - 1 : 3 - quarters;
    const float ahead = 1 - std::abs(side);
    pose.facing = normalised({side, quarters <= 2 ? ahead : -ahead});
  }
  return pose;
}

void ImpostorCache::bake(const Viewpoint& view, Executor& executor, PerThread<ImpostorBaker>& bakers) {
  const int count = static_cast<int>(entries_.size());
  stale_.clear();
  for (int number = 0; number < count; ++number) {
    if (wanted_[number] == 0) continue;
    const Pose pose = pose_of(number, view);
    if (is_close(entries_[number].pose, pose, number)) continue;
    entries_[number].pose = pose;
    stale_.push_back(number);
  }
  bakers.run(executor, stale_.size(), [&](std::size_t index, ImpostorBaker& baker) {
    Entry& entry = entries_[stale_[index]];
    baker.bake(model_, entry.pose, view, entry.impostor);
  });

  top_ = 0;
  bottom_ = 0;
  for (int number = 0; number < count; ++number) {
    if (wanted_[number] == 0) continue;
    const Impostor& impostor = entries_[number].impostor;
    top_ = std::min(top_, impostor.top);
    bottom_ = std::max(bottom_, impostor.top + static_cast<int>(impostor.rows.size()));
  }
}

}  // namespace muster::rendering
