#include "host/raster/crowd_sorter.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

#include <glm/geometric.hpp>

namespace muster::rendering {
namespace {

constexpr std::size_t instances_per_part = 16384;
constexpr std::size_t instances_per_block = 256;
constexpr float faintest_dot = 0.6F;  // in pixels; keeps a lone instance visible from any distance
constexpr float buried_dot = 1;
constexpr float dot_emphasis = 1.25F;  // makes up for how gently their cover saturates
constexpr float dot_overlap = 0.6F;
constexpr float worth_a_closer_look = 32;  // in pixels, before one at the edge is drawn
constexpr int darkest_shown = 24;          // of fog, out of 255
constexpr float baking_budget = 3500;      // for each frame, in `baking_cost`
constexpr std::size_t most_impostor_bytes = std::size_t{160} << 20;

using MeshScale = SizeScale<4>;
constexpr int largest_mesh_step = MeshScale::step_of(4096);
constexpr int mesh_steps = largest_mesh_step - MeshScale::step_of(1) + 1;

template <class Item>
void grow(std::vector<Item>& items, std::size_t count) {
  if (items.size() < count) items.resize(count);
}

// Decides what each instance of one crowd becomes.
class Classifier {
 public:
  Classifier(const Model& model, const Viewpoint& view, const Quality& quality, CrowdSorter::Buckets buckets,
             ImpostorCache& cache, const PileCuller& piles)
      : model_(model),
        view_(view),
        buckets_(buckets),
        cache_(cache),
        piles_(piles),
        extent_(extent_of(model)),
        height_(model.height()) {
    // Height stands for depth only below the eye, so whatever reaches above it is a mesh.
    const float highest_ground = view.has_hills ? view.ground->hills->highest() : 0;
    smallest_mesh_ = model.height() + highest_ground < view.eye_height ? quality.smallest_mesh / extent_ : 0;
    smallest_impostor_ = ImpostorCache::smallest / extent_;
    const float shadow = model.height() * length(view.shadow_slant);
    reach_ = max(std::hypot(model.radius(), model.height()), model.radius() + shadow);
    if (model.clips().joints() > 0) reach_ = max(reach_, model.reach() + shadow);
  }

  // Takes a block from the front of `rest`, which starts at `first` in the crowd and `first_in_part` in the
  // part.
  void classify(std::span<const Instance> rest, std::size_t first, std::size_t first_in_part, Mark* marks,
                std::uint16_t* buckets) {
    const std::span instances = rest.first(std::min(instances_per_block, rest.size()));
    project(instances, rest);
    if (view_.has_fog || view_.hills_can_hide) hide(instances);
    make_dots(instances.size(), marks, buckets);
    if (view_.has_fog) darken_dots(instances.size(), marks);
    if (only_dots_) return;

    for (std::size_t index = 0; index < instances.size(); ++index) {
      const float scale = scale_[index];
      // Each instance stops being a dot at a size of its own, so that no line shows across the picture.
      const auto rank = static_cast<float>(scrambled(first + index) >> 16) / 65536;
      if (scale == 0 || scale < min(smallest_impostor_ * (1 + dot_overlap * rank), smallest_mesh_)) continue;
      if (scale * extent_ > worth_a_closer_look && !reaches_into_view(instances[index], ground_[index])) {
        buckets[index] = static_cast<std::uint16_t>(buckets_.culled);
      } else if (piles_.buried(first + index, instances[index].at)) {
        constexpr auto area = static_cast<std::uint32_t>(buried_dot * Mark::area_steps);
        marks[index].color = (marks[index].color & 0xffffff) | area << 24;
      } else if (scale >= smallest_mesh_) {
        const int step =
            std::clamp(largest_mesh_step - MeshScale::step_of(scale * extent_), 0, mesh_steps - 1);
        marks[index].place = static_cast<std::uint32_t>(first_in_part + index);
        buckets[index] = static_cast<std::uint16_t>(buckets_.meshes + step);
      } else {
        buckets[index] = static_cast<std::uint16_t>(make_impostor(index, instances[index], marks[index]));
      }
    }
  }

 private:
  // Finds each foot's pixel, and its scale in pixels to a unit, which is 0 out of view.
  void project(std::span<const Instance> instances, std::span<const Instance> rest) {
    constexpr std::size_t prefetched_ahead = 96;
    for (std::size_t index = 0; index < instances.size(); ++index) {
      MUSTER_PREFETCH(&rest[std::min(index + prefetched_ahead, rest.size() - 1)]);
      x_[index] = instances[index].at.x;
      y_[index] = instances[index].at.y;
      const Color color = instances[index].color;
      color_[index] = std::uint32_t{color.r} << 16U | std::uint32_t{color.g} << 8U | color.b;
    }
    for (std::size_t index = 0; view_.has_hills && index < instances.size(); ++index)
      ground_[index] = view_.ground->height_at(instances[index].at);

    const Viewpoint view = view_;  // a copy, which the stores below cannot alias
    const Vec2 middle = view.size.extent() / 2;
    const Vec2 slope = middle / view.focal_length;
    const Vec2 slack = Vec2{std::hypot(slope.x, 1.F), std::hypot(slope.y, 1.F)} * reach_;
    const float nearest = extent_ * 1e-3F;
    const float largest_dot = min(smallest_impostor_, smallest_mesh_);
    int larger = 0;
    for (std::size_t index = 0; index < instances_per_block; ++index) {
      const Vec2 offset = Vec2{x_[index], y_[index]} - view.camera.target;
      const float depth = dot(offset, {view.forward.x, view.forward.z}) + ground_[index] * view.forward.y +
                          view.camera.distance;
      const float across = dot(offset, {view.right.x, view.right.z});
      const float upward = dot(offset, {view.up.x, view.up.z}) + ground_[index] * view.up.y;
      const float beyond_side = std::abs(across) - slope.x * depth - slack.x;
      const float beyond_end = std::abs(upward) - slope.y * depth - slack.y;
      const float scale = view.focal_length / max(depth, nearest);
      x_[index] = middle.x + across * scale;
      y_[index] = middle.y - upward * scale;
      scale_[index] = max(beyond_side, beyond_end) < 0 ? scale : 0;  // and so 0 for NaN
      larger |= scale_[index] >= largest_dot ? 1 : 0;
    }
    only_dots_ = larger == 0;
  }

  // `project` takes a model for a ball around its foot. This takes it for a cylinder with a shadow.
  bool reaches_into_view(const Instance& instance, float ground) const {
    const Vec2 extents = instance.animation.fade == 0 ? model_.extents_in(instance.animation.clip)
                                                      : Vec2{model_.reach(), model_.reach()};
    const Vec2 offset = instance.at - view_.camera.target;
    const glm::vec3 from_eye = glm::vec3(offset.x, ground, offset.y) + view_.forward * view_.camera.distance;
    const Vec2 slope = view_.size.extent() / 2 / view_.focal_length;
    const auto reaches_past = [&](glm::vec3 inward) {
      const Vec2 level{inward.x, inward.z};
      const float leaning = max(max(inward.y, dot(level, view_.shadow_slant)), 0);
      return glm::dot(from_eye, inward) + extents.x * length(level) + extents.y * leaning > 0;
    };
    return reaches_past(view_.forward * slope.x + view_.right) &&
           reaches_past(view_.forward * slope.x - view_.right) &&
           reaches_past(view_.forward * slope.y + view_.up) &&
           reaches_past(view_.forward * slope.y - view_.up);
  }

  // Takes what is in thick fog or behind a hill out of view, and notes the fog on the rest.
  void hide(std::span<const Instance> instances) {
    const std::optional<MeshTexture> fog =
        view_.has_fog
            ? std::optional(MeshTexture{*view_.ground->fog, {TextureWrap::clamp, TextureWrap::clamp}})
            : std::nullopt;
    for (std::size_t index = 0; index < instances.size(); ++index) {
      if (scale_[index] == 0) continue;
      const Vec2 at = instances[index].at;
      brightness_[index] = fog ? fog->at(view_.ground->part_at(at)).g : 255;
      const bool hill_matters = view_.hills_can_hide && scale_[index] < smallest_mesh_;
      if (brightness_[index] < darkest_shown || (hill_matters && view_.is_behind_hill(at, 0.6F * height_)))
        scale_[index] = 0;
    }
  }

  // A dot's own paint cannot be darkened, so it also shrinks.
  void darken_dots(std::size_t count, Mark* marks) const {
    for (std::size_t index = 0; index < count; ++index) {
      const std::uint32_t color = marks[index].color;
      const std::uint32_t share = brightness_[index] + 1U;
      marks[index].color =
          ((color & 0xff00ff) * share >> 8 & 0xff00ff) | ((color >> 8 & 0xff00ff) * share & 0xff00ff00);
    }
  }

  // Makes a dot of everything. It has no branches, so it vectorises, and is the only step for a far crowd.
  void make_dots(std::size_t count, Mark* MUSTER_RESTRICT marks,
                 std::uint16_t* MUSTER_RESTRICT buckets) const {
    const DotAverage look = cache_.dot();
    const Vec2 last = view_.size.extent() + Vec2{1, 1};
    const int culled = buckets_.culled;
    for (std::size_t index = 0; index < count; ++index) {
      // Half a pixel back to the centres of pixels, and a whole one on, since a dot can start at -1.
      const float scale = scale_[index];
      const Vec2 at{x_[index] + 0.5F, y_[index] + 0.5F - look.lift * scale};
      const float inside = min(min(min(at.x, at.y), min(last.x - at.x, last.y - at.y)), scale);
      const int x = static_cast<int>(clamp(at.x, 0, last.x) * 256);
      const int y = static_cast<int>(clamp(at.y, 0, last.y) * 256);
      const int area = static_cast<int>(
          min(max(look.area * dot_emphasis * scale * scale, faintest_dot) * Mark::area_steps, 255));
      marks[index].color = color_[index] | static_cast<std::uint32_t>(area) << 24;
      marks[index].place = ((x >> 8) - 1 + Mark::margin) << Mark::column_shift | (x & 255) << 8 | (y & 255);
      buckets[index] = static_cast<std::uint16_t>(inside > 0 ? y >> 8 : culled);
    }
  }

  // Returns its bucket.
  int make_impostor(std::size_t index, const Instance& instance, Mark& mark) const {
    const Vec2 picture = view_.size.extent();
    const Vec2 at{x_[index] + Mark::margin, y_[index] + Mark::margin};
    if (!Box{{0, 0}, picture + Vec2{2 * Mark::margin - 1, 2 * Mark::margin - 1}}.contains(at)) {
      return buckets_.culled;
    }
    constexpr int between_shades = 66;
    const int shade =
        view_.has_fog ? std::min((255 - brightness_[index] + between_shades / 2) / between_shades, 3) : 0;
    const std::uint32_t impostor =
        cache_.request(instance, scale_[index] * extent_, at, x_[index] / picture.x, shade);
    mark = {color_[index] | impostor >> Mark::column_shift << 24,
            static_cast<std::uint32_t>(at.x) << Mark::column_shift | (impostor & 0xffff)};
    return buckets_.impostors + static_cast<int>(at.y);
  }

  const Model& model_;
  const Viewpoint& view_;
  CrowdSorter::Buckets buckets_;
  ImpostorCache& cache_;
  const PileCuller& piles_;
  float extent_;
  float height_;
  float smallest_mesh_ = 0;  // as scales
  float smallest_impostor_ = 0;
  float reach_ = 0;  // from a foot, to the furthest point of the body or its shadow

  std::array<float, instances_per_block> x_{};
  std::array<float, instances_per_block> y_{};
  std::array<float, instances_per_block> ground_{};
  std::array<float, instances_per_block> scale_{};
  std::array<std::uint8_t, instances_per_block> brightness_{};
  std::array<std::uint32_t, instances_per_block> color_{};
  bool only_dots_ = true;
};

// Whether anything standing in view could be larger than a dot.
bool can_exceed_a_dot(const Model& model, const Viewpoint& view) {
  const float downward = -view.forward.y + view.up.y * view.size.extent().y / 2 / view.focal_length;
  if (view.has_hills) return true;
  return view.focal_length * extent_of(model) * downward / view.eye_height >= ImpostorCache::smallest;
}

}  // namespace

FrameStats CrowdSorter::sort(std::span<const Crowd> crowds, const Viewpoint& view, const Quality& quality,
                             Executor& executor) {
  buckets_.impostors = view.size.height + 1;
  buckets_.meshes = buckets_.impostors + view.size.height + 2 * Mark::margin;
  buckets_.culled = buckets_.meshes + mesh_steps;
  divide(crowds, view, quality, executor);

  workers_.run(executor, parts_.size(), [&](std::size_t number, Scratch& scratch) {
    const Part& part = parts_[number];
    const Crowd& crowd = crowds[part.crowd];
    grow(scratch.marks, instances_per_part);
    grow(scratch.buckets, instances_per_part);
    Classifier classifier(crowd.model, view, quality, buckets_, *part.cache, piles_[part.crowd]);
    for (std::size_t done = 0; done < part.count; done += instances_per_block) {
      const std::size_t first = part.first + done;
      classifier.classify(crowd.instances.subspan(first, part.count - done), first, done,
                          &scratch.marks[done], &scratch.buckets[done]);
    }
    order(number, scratch);
  });
  // The first picture may be the only one, so it gets all of its impostors.
  float budget = std::exchange(has_sorted_, true) ? baking_budget : detail::infinity;
  for (ImpostorCache* cache : caches_in_use_) cache->bake(view, budget, executor, bakers_);

  FrameStats stats;
  for (std::size_t part = 0; part < parts_.size(); ++part) {
    const std::uint16_t* starts = &starts_[part * starts_per_part()];
    stats.dots += starts[buckets_.impostors];
    stats.impostors += starts[buckets_.meshes] - starts[buckets_.impostors];
    stats.meshes += starts[buckets_.culled] - starts[buckets_.meshes];
    stats.culled += parts_[part].count - starts[buckets_.culled];
  }

  batches_.clear();
  mesh_count_ = 0;
  if (stats.meshes > 0) {
    batch_meshes(crowds, quality);
    executor.run(parts_.size(),
                 [&](std::size_t part) { gather_meshes(part, crowds[parts_[part].crowd], quality); });
  }
  return stats;
}

void CrowdSorter::divide(std::span<const Crowd> crowds, const Viewpoint& view, const Quality& quality,
                         Executor& executor) {
  caches_.start_frame();
  limit_memory();
  caches_in_use_.clear();
  parts_.clear();
  grow(piles_, crowds.size());
  std::size_t marks = 0;
  for (std::size_t number = 0; number < crowds.size(); ++number) {
    const Crowd& crowd = crowds[number];
    ImpostorCache& cache = caches_[crowd.model];
    if (std::ranges::find(caches_in_use_, &cache) == caches_in_use_.end()) {
      cache.start_frame(view, dot_baker_);
      caches_in_use_.push_back(&cache);
    }
    piles_[number].measure(crowd, view, can_exceed_a_dot(crowd.model, view) ? quality.pile_layers : 0,
                           executor);

    const auto dot_height = static_cast<int>(view.stored_height(crowd.model.height() / 2));
    for (std::size_t first = 0; first < crowd.instances.size(); first += instances_per_part) {
      const std::size_t count = std::min(instances_per_part, crowd.instances.size() - first);
      parts_.push_back({number, first, count, marks, &cache, dot_height});
      marks += count;
    }
  }
  grow(marks_, marks);
  grow(starts_, parts_.size() * starts_per_part());
}

void CrowdSorter::limit_memory() {
  for (const bool thoroughly : {false, true}) {
    std::size_t bytes = 0;
    caches_.each([&](const ImpostorCache& cache) { bytes += cache.bytes(); });
    if (bytes <= (thoroughly ? most_impostor_bytes * 7 / 8 : most_impostor_bytes)) return;
    caches_.each([&](ImpostorCache& cache) { cache.trim(thoroughly); });
  }
}

void CrowdSorter::order(std::size_t part, Scratch& scratch) {
  static_assert(instances_per_part <= std::numeric_limits<std::uint16_t>::max());
  const std::span buckets(scratch.buckets.data(), parts_[part].count);
  const auto culled = static_cast<std::uint16_t>(buckets_.culled);
  scratch.next.assign(starts_per_part(), 0);
  for (const std::uint16_t number : buckets) ++scratch.next[number];

  std::uint16_t* starts = &starts_[part * starts_per_part()];
  std::uint16_t total = 0;
  for (std::size_t number = 0; number < starts_per_part(); ++number) {
    starts[number] = total;
    total = static_cast<std::uint16_t>(total + scratch.next[number]);
    scratch.next[number] = starts[number];
  }

  Mark* marks = &marks_[parts_[part].first_mark];
  for (std::size_t index = 0; index < buckets.size(); ++index) {
    if (buckets[index] != culled) marks[scratch.next[buckets[index]]++] = scratch.marks[index];
  }
}

void CrowdSorter::batch_meshes(std::span<const Crowd> crowds, const Quality& quality) {
  grow(mesh_places_, parts_.size() * mesh_steps);
  for (std::size_t begin = 0, end = 0; begin < parts_.size(); begin = end) {
    while (end < parts_.size() && parts_[end].crowd == parts_[begin].crowd) ++end;
    const Model& model = crowds[parts_[begin].crowd].model;
    for (int step = 0; step < mesh_steps; ++step) {
      const std::size_t first = mesh_count_;
      for (std::size_t part = begin; part < end; ++part) {
        mesh_places_[part * mesh_steps + step] = mesh_count_;
        mesh_count_ += bucket(part, buckets_.meshes + step).size();
      }
      if (mesh_count_ == first) continue;

      const float size = MeshScale::middle_of(largest_mesh_step - step);
      const std::size_t level =
          level_for(model, size, size * quality.triangles_per_pixel, quality.tolerance());
      if (batches_.empty() || batches_.back().model != &model || batches_.back().level != level) {
        batches_.push_back({&model, level, first, 0});
      }
      batches_.back().count += mesh_count_ - first;
    }
  }
  grow(mesh_instances_, mesh_count_);
}

void CrowdSorter::gather_meshes(std::size_t part, const Crowd& crowd, const Quality& quality) {
  for (int step = 0; step < mesh_steps; ++step) {
    std::size_t place = mesh_places_[part * mesh_steps + step];
    for (const Mark& mark : bucket(part, buckets_.meshes + step)) {
      mesh_instances_[place++] = {crowd.instances[parts_[part].first + mark.place], crowd.model.clips(),
                                  quality.multisampled};
    }
  }
}

}  // namespace muster::rendering
