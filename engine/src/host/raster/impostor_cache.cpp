#include "host/raster/impostor_cache.hpp"

#include <utility>

#include <glm/geometric.hpp>

namespace muster::rendering {
namespace {

constexpr float steepest_slope =
    1;  // of a ray from the middle of the view; it bounds the size of an impostor
constexpr float dot_sampling_size = 12;
constexpr float true_to_life_size = 20;
constexpr float remote_size = 4;
constexpr float poses_a_second = 16;
constexpr float most_poses_in_a_clip = 16;

// Whether it looks the same from every side: then each normal lies in a plane with the y axis.
bool is_round(const Model& model) {
  const float tolerance = extent_of(model) * 1e-4F;
  return model.levels().front().materials.empty() &&
         std::ranges::all_of(model.levels().front().vertices, [&](const Vertex& vertex) {
           return std::abs(vertex.position.x * vertex.normal.z - vertex.position.z * vertex.normal.x) <
                  tolerance;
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
float tolerance_of(std::uint32_t number) {
  constexpr float least_radians = 0.03F;
  constexpr float radians_per_rank = 0.02F;
  constexpr std::uint32_t ranks = 7;
  return least_radians + radians_per_rank * static_cast<float>(number % ranks);
}

template <class Entry>
bool is_close(const Entry* baked, const Pose& wanted, const Viewpoint& view, float radians) {
  const float squared = radians * radians;
  const auto within = [](glm::vec3 offset, float limit) { return glm::dot(offset, offset) < limit; };
  const float tolerance = squared * glm::dot(wanted.across, wanted.across);
  return baked != nullptr && within(baked->across - wanted.across, tolerance) &&
         within(baked->down - wanted.down, tolerance) && within(baked->to_sun - view.to_sun, squared);
}

}  // namespace

ImpostorCache::ImpostorCache(const Model& model)
    : model_(model),
      clips_(model.clips().clips()),
      facings_(clips_.empty() && is_round(model) ? 1 : most_facings),
      variants_(clips_.empty() ? 9 : 4),
      block_bits_(
          std::max(6, static_cast<int>(std::bit_width(static_cast<unsigned>(variants_ * facings_ - 1))))) {
  const std::size_t blocks_a_pose = shades.size() * steps;
  const std::size_t most_poses = (std::size_t{1} << (number_bits - block_bits_)) / blocks_a_pose - 1;
  for (const AnimationClip& clip : clips_) {
    const int pairs =
        static_cast<int>(clamp(std::round(clip.seconds * poses_a_second / 2), 1, most_poses_in_a_clip / 2));
    const int intervals = 2 * std::min(pairs, static_cast<int>(most_poses / clips_.size() - 1) / 2);
    const auto number = static_cast<ClipNumber>(clip_poses_.size());
    clip_poses_.push_back({static_cast<int>(poses_.size()), intervals});
    for (int pose = 0; pose <= intervals; ++pose) {
      const float part = static_cast<float>(pose) / static_cast<float>(std::max(intervals, 1));
      poses_.push_back({.clip = number, .once = true, .seconds = clip.seconds * part});
    }
  }
  blocks_.resize(poses_.size() * blocks_a_pose);
  wanted_.resize(blocks_.size() << block_bits_ >> 6);
  latest_.resize(clips_.size() * blocks_a_pose * most_facings);
}

void ImpostorCache::start_frame(const Viewpoint& view, ImpostorBaker& baker) {
  std::ranges::fill(wanted_, 0);
  if (view_ && view_->height_scale != view.height_scale) trim(false);
  const bool turned = !view_ || view.forward != view_->forward || view.to_sun != view_->to_sun;
  if (turned) {
    Pose pose = pose_along({}, dot_sampling_size, model_, view);
    pose.remoteness = 1;
    dot_ = baker.average(model_, pose, view);
  }
  if (turned || view.eye_height != view_->eye_height || view.focal_length != view_->focal_length ||
      view.size != view_->size) {
    ++view_number_;
    size_poses_.assign(static_cast<std::size_t>(steps) * variants_, {});
  }
  view_ = view;
}

void ImpostorCache::trim(bool thoroughly) {
  const std::size_t words = std::size_t{1} << (block_bits_ - 6);
  for (std::size_t number = 0; number < blocks_.size(); ++number) {
    if (!blocks_[number]) continue;
    Block& block = *blocks_[number];
    const std::span wanted(&wanted_[number * words], words);
    const bool unused = std::ranges::count(wanted, 0) == std::ssize(wanted);
    for (std::size_t one = 0; one < block.entries.size() && (unused || thoroughly); ++one) {
      if ((wanted[one / 64] >> one % 64 & 1) != 0) continue;
      bytes_ -= block.entries[one].impostor.bytes();
      block.entries[one] = {};
    }
    block.checked = {};
    if (!unused) continue;
    bytes_ -= block.entries.size() * (sizeof(Entry) + sizeof(ImpostorView));
    blocks_[number].reset();
  }
}

ImpostorCache::Key ImpostorCache::key_of(std::uint32_t number) const {
  const auto block = static_cast<int>(number >> block_bits_);
  const auto within = static_cast<int>(number & ((1U << block_bits_) - 1));
  constexpr auto shade_count = static_cast<int>(shades.size());
  return {block / steps / shade_count, block / steps % shade_count, block % steps + first_step,
          within / facings_, within % facings_};
}

ImpostorCache::Entry* ImpostorCache::find(std::uint32_t number) const {
  Block* block = blocks_[number >> block_bits_].get();
  return block != nullptr ? &block->entries[number & ((1U << block_bits_) - 1)] : nullptr;
}

Pose ImpostorCache::pose_for(Key key, const Viewpoint& view) {
  Pose& for_size = size_poses_[(key.step - first_step) * variants_ + key.variant];
  if (for_size.size == 0) {
    const float size = Scale::middle_of(key.step);
    const bool leans = key.step >= first_leaning_step;

    // On level ground, all things of one size on screen stand in one row of the picture.
    const Vec2 edge = view.size.extent() / 2 / view.focal_length;
    const float depth = view.focal_length * extent_of(model_) / size;
    constexpr float nearly_overhead = 0.2F;
    const float upward = (-view.eye_height / depth - view.forward.y) / max(view.up.y, nearly_overhead);
    const float rightward =
        leans ? edge.x * (static_cast<float>(2 * key.variant + 1) / static_cast<float>(variants_) - 1) : 0;
    for_size = pose_along({rightward, clamp(upward, -edge.y, edge.y)}, size, model_, view);
    if (!leans)
      for_size.origin = {(key.variant & 1) != 0 ? 0.75F : 0.25F, (key.variant & 2) != 0 ? 0.75F : 0.25F};
  }
  Pose pose = for_size;
  pose.animation = poses_[key.pose];
  pose.brightness = shades[key.shade];
  if (facings_ > 1) {
    const float quarters = static_cast<float>(key.facing) / (most_facings / 4.F);
    const float side = quarters <= 2 ? quarters - 1 : 3 - quarters;
    const float ahead = 1 - std::abs(side);
    pose.facing = normalised({side, quarters <= 2 ? ahead : -ahead});
  }
  return pose;
}

std::uint32_t& ImpostorCache::latest_like(Key key) {
  const std::size_t family = std::size_t{poses_[key.pose].clip} * shades.size() + key.shade;
  return latest_[(family * steps + key.step - first_step) * most_facings + key.facing];
}

// The same pose, seen a little otherwise or at the next size, or else another pose of its clip.
std::optional<std::uint32_t> ImpostorCache::stand_in_for(Key key, const Viewpoint& view) {
  constexpr float radians = 0.4F;
  const Pose wanted = pose_for(key, view);
  const auto will_do = [&](std::uint32_t number) {
    return number != 0 && is_close(find(number), wanted, view, radians);
  };
  for (const int step : {key.step, std::max(key.step - 1, first_step), std::min(key.step + 1, last_step)}) {
    for (const int flipped : {0, 1, 2, 3}) {
      const std::uint32_t number = number_of({key.pose, key.shade, step, key.variant ^ flipped, key.facing});
      if (will_do(number)) return number;
    }
  }
  return will_do(latest_like(key)) ? std::optional(latest_like(key)) : std::nullopt;
}

void ImpostorCache::prepare(std::uint32_t number, const Viewpoint& view, float& budget) {
  const Key key = key_of(number);
  const Pose pose = pose_for(key, view);
  Entry& entry = *find(number);
  if (!is_close(&entry, pose, view, tolerance_of(number))) {
    if (key.pose > 0) {
      if (const std::optional<std::uint32_t> other = budget > 0 ? std::nullopt : stand_in_for(key, view)) {
        to_show_.emplace_back(number, *other);
        return;
      }
      budget -= baking_cost(model_, pose.size);
      latest_like(key) = number;
    }
    entry.across = pose.across;
    entry.down = pose.down;
    entry.to_sun = view.to_sun;
    bytes_ -= entry.impostor.bytes();
    to_bake_.emplace_back(number, pose);
  }
  blocks_[number >> block_bits_]->checked[(number & ((1U << block_bits_) - 1)) / 64] |= std::uint64_t{1}
                                                                                        << number % 64;
  to_show_.emplace_back(number, number);
}

void ImpostorCache::bake(const Viewpoint& view, float& budget, Executor& executor,
                         PerThread<ImpostorBaker>& bakers) {
  to_bake_.clear();
  to_show_.clear();
  const int word_bits = block_bits_ - 6;
  std::uint64_t sizes = 0;
  for (std::size_t word = 0; word < wanted_.size(); ++word) {
    if (wanted_[word] == 0) continue;
    sizes |= std::uint64_t{1} << (word >> word_bits) % steps;
    std::unique_ptr<Block>& block = blocks_[word >> word_bits];
    if (!block) {
      const auto count = static_cast<std::size_t>(variants_) * facings_;
      block = std::make_unique<Block>(Block{std::vector<ImpostorView>(count), std::vector<Entry>(count)});
      bytes_ += count * (sizeof(Entry) + sizeof(ImpostorView));
    }
    if (std::exchange(block->view_number, view_number_) != view_number_) block->checked = {};
    for (std::uint64_t left = wanted_[word] & ~block->checked[word & ((1U << word_bits) - 1)]; left != 0;
         left &= left - 1)
      prepare(static_cast<std::uint32_t>(word * 64 + std::countr_zero(left)), view, budget);
  }
  bakers.run(executor, to_bake_.size(), [&](std::size_t index, ImpostorBaker& baker) {
    baker.bake(model_, to_bake_[index].second, view, find(to_bake_[index].first)->impostor);
  });
  for (const auto& [number, pose] : to_bake_) bytes_ += find(number)->impostor.bytes();

  const auto widen = [](Rows& rows, Rows more) {
    rows = {std::min(rows.top, more.top), std::max(rows.bottom, more.bottom)};
  };
  for (const auto& [number, source] : to_show_) {
    const Impostor& impostor = find(source)->impostor;
    const auto count = static_cast<int>(impostor.rows.size());
    blocks_[number >> block_bits_]->shown[number & ((1U << block_bits_) - 1)] = {
        impostor.rows.data(), impostor.texels.data(), impostor.top, count};
    widen(rows_by_size_[(number >> block_bits_) % steps], {impostor.top, impostor.top + count});
  }
  rows_ = {};
  for (; sizes != 0; sizes &= sizes - 1) widen(rows_, rows_by_size_[std::countr_zero(sizes)]);
}

}  // namespace muster::rendering
