// The impostors of one model: one for each pose, fog, size, place on screen and facing, baked when it is
// first needed.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cmath>
#include <cstdint>
#include <memory>
#include <vector>

#include "host/raster/impostor_baker.hpp"
#include "host/raster/per_thread.hpp"

namespace muster::rendering {

// Counts sizes on a scale that is close to logarithmic, from the bits of a float.
template <int StepBits>
struct SizeScale {
  static constexpr int shift = 23 - StepBits;

  static constexpr int step_of(float size) { return std::bit_cast<int>(size) >> shift; }
  static constexpr float middle_of(int step) {
    return std::bit_cast<float>(step << shift | 1 << (shift - 1));
  }
};

class ImpostorCache {
 public:
  // The range of sizes on screen that it serves. What is smaller is a dot.
  static constexpr float smallest = 3;
  static constexpr float largest = 256;

  // What fog multiplies an impostor by.
  static constexpr std::array<float, 4> shades{1, 0.72F, 0.46F, 0.22F};

  static constexpr int number_bits = 24;

  explicit ImpostorCache(const Model& model);

  // The number of the impostor for an instance whose foot is at `pixel`, which `bake` will then make ready.
  // Any number of threads may call it at once.
  std::uint32_t request(const Instance& instance, float size, Vec2 pixel, float part_of_width, int shade) {
    const int step = std::clamp(Scale::step_of(size), first_step, last_step);
    const auto columns = static_cast<float>(variants_);
    const int variant = step < first_leaning_step
                            ? upper_half(pixel.x) + 2 * upper_half(pixel.y)
                            : static_cast<int>(clamp(part_of_width * columns, 0, columns - 1));
    const std::uint32_t number =
        number_of({pose_of(instance.animation, step), shade, step, variant, facing_step(instance.facing)});
    const std::atomic_ref<std::uint64_t> wanted(wanted_[number / 64]);
    const std::uint64_t bit = std::uint64_t{1} << number % 64;
    if ((wanted.load(std::memory_order_relaxed) & bit) == 0) wanted.fetch_or(bit, std::memory_order_relaxed);
    return number;
  }

  // Bakes those of the requested impostors that are missing, or that the view has moved too far from. Those
  // of clips spend `budget`, in `baking_cost`. Once it is gone, one that is nearly the same stands in for
  // them.
  void bake(const Viewpoint& view, float& budget, Executor& executor, PerThread<ImpostorBaker>& bakers);

  const ImpostorView& operator[](std::uint32_t number) const {
    return blocks_[number >> block_bits_]->shown[number & ((1U << block_bits_) - 1)];
  }

  // The rows that this frame's impostors can cover, counted from a foot: from `top`, up to `bottom`.
  int top() const { return rows_.top; }
  int bottom() const { return rows_.bottom; }

  // Forgets the last frame's requests, and brings `dot` up to date.
  void start_frame(const Viewpoint& view, ImpostorBaker& baker);

  const DotAverage& dot() const { return dot_; }

  std::size_t bytes() const { return bytes_; }

  // Before `start_frame`. It frees the sizes and poses that the last frame did not use, or all that it did
  // not.
  void trim(bool thoroughly);

 private:
  using Scale = SizeScale<3>;

  static constexpr int first_step = Scale::step_of(smallest);
  static constexpr int first_leaning_step = Scale::step_of(12);
  static constexpr int last_step = Scale::step_of(largest) - 1;
  static constexpr int steps = last_step - first_step + 1;
  static constexpr int most_facings = 16;

  // A small impostor has variants for each quarter of a pixel, so that it moves smoothly. A large one has
  // them for columns of the picture, since perspective makes things lean outward.
  struct Key {
    int pose;
    int shade;
    int step;
    int variant;
    int facing;
  };

  struct Entry {
    Impostor impostor;
    glm::vec3 across{0};  // as baked, and 0 until then
    glm::vec3 down{0};
    glm::vec3 to_sun{0};
  };

  // All the variants and facings of one pose, shade and size.
  struct Block {
    std::vector<ImpostorView> shown;
    std::vector<Entry> entries;
    std::array<std::uint64_t, 4> checked = {};  // a bit for each entry that suits the view of `view_number`
    std::uint64_t view_number = 0;
  };

  struct ClipPoses {
    int first;
    int intervals;  // there is one pose more
  };

  struct Rows {
    int top = 0;
    int bottom = 0;
  };

  static int upper_half(float position) { return static_cast<int>(position * 2) & 1; }

  // Steps evenly around a diamond, which needs no trigonometry.
  int facing_step(Vec2 facing) const {
    if (facings_ == 1) return 0;
    const float reach = std::abs(facing.x) + std::abs(facing.y);
    const float side = reach > 0 ? clamp(facing.x / reach, -1, 1) : 0;
    const float quarters = facing.y < 0 ? 3 - side : 1 + side;
    const int half_steps = static_cast<int>(quarters * (most_facings / 2.F));
    return (half_steps + 1) / 2 % most_facings;
  }

  // A small impostor makes do with every other pose.
  int pose_of(const ClipPlayback& playback, int step) const {
    if (playback.clip >= clip_poses_.size()) return 0;
    const auto [first, intervals] = clip_poses_[playback.clip];
    const int coarseness = step < first_leaning_step ? 1 : 0;
    const int halves =
        static_cast<int>(clips_[playback.clip].part_at(playback) * static_cast<float>(2 * intervals));
    const int pose = ((halves >> coarseness) + 1) >> 1 << coarseness;
    return first + (pose < intervals ? pose : playback.once ? intervals : 0);
  }

  std::uint32_t number_of(Key key) const {
    const int block =
        (key.pose * static_cast<int>(shades.size()) + key.shade) * steps + key.step - first_step;
    return static_cast<std::uint32_t>(block << block_bits_ | (key.variant * facings_ + key.facing));
  }

  Key key_of(std::uint32_t number) const;
  Entry* find(std::uint32_t number) const;
  Pose pose_for(Key key, const Viewpoint& view);
  std::uint32_t& latest_like(Key key);
  std::optional<std::uint32_t> stand_in_for(Key key, const Viewpoint& view);
  void prepare(std::uint32_t number, const Viewpoint& view, float& budget);

  Model model_;
  std::span<const AnimationClip> clips_;
  int facings_;
  int variants_;
  int block_bits_;
  std::vector<ClipPoses> clip_poses_;
  std::vector<ClipPlayback> poses_{1};  // the first is the rest pose

  std::vector<std::uint64_t> wanted_;  // a bit for each number
  std::vector<std::unique_ptr<Block>> blocks_;
  std::vector<std::uint32_t> latest_;  // the last to be baked, for each clip, shade, size and facing
  std::size_t bytes_ = 0;
  std::array<Rows, steps> rows_by_size_;
  Rows rows_;

  std::vector<std::pair<std::uint32_t, Pose>> to_bake_;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> to_show_;  // numbers, and those that they show
  std::vector<Pose> size_poses_;  // by size and variant; of size 0 until needed

  std::optional<Viewpoint> view_;
  std::uint64_t view_number_ = 0;  // it rises when the view changes in a way that impostors show
  DotAverage dot_;
};

}  // namespace muster::rendering
