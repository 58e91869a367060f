// The impostors of one model: one for each size, place on screen and facing, baked when it is first needed.
#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <cstdint>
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
  static constexpr float largest = 96;

  explicit ImpostorCache(const Model& model);

  // The number of the impostor for an instance whose foot is at `pixel`, which `bake` will then make ready.
  // Any number of threads may call it at once.
  std::uint32_t request(float size, Vec2 pixel, float part_of_width, Vec2 facing) {
    const int step = std::clamp(Scale::step_of(size), first_step, last_step);
    const int variant = step < first_leaning_step
                            ? upper_half(pixel.x) + 2 * upper_half(pixel.y)
                            : static_cast<int>(clamp(part_of_width * variants, 0, variants - 1));
    const int number = ((step - first_step) * variants + variant) * facings_ + facing_step(facing);
    const std::atomic_ref<std::uint8_t> wanted(wanted_[number]);
    if (wanted.load(std::memory_order_relaxed) == 0) wanted.store(1, std::memory_order_relaxed);
    return number;
  }

  // Bakes those of the requested impostors that are missing, or that the view has moved too far from.
  void bake(const Viewpoint& view, Executor& executor, PerThread<ImpostorBaker>& bakers);

  const Impostor& operator[](std::uint32_t number) const { return entries_[number].impostor; }

  // The rows that this frame's impostors can cover, counted from a foot: from `top`, up to `bottom`.
  int top() const { return top_; }
  int bottom() const { return bottom_; }

  // Forgets the last frame's requests, and brings `dot` up to date.
  void start_frame(const Viewpoint& view, ImpostorBaker& baker);

  const DotAverage& dot() const { return dot_; }

 private:
  using Scale = SizeScale<3>;

  // A small impostor has variants for each quarter of a pixel, so that it moves smoothly. A large one has
  // them for columns of the picture, since perspective makes things lean outward.
  static constexpr int variants = 9;
  static constexpr int first_step = Scale::step_of(smallest);
  static constexpr int first_leaning_step = Scale::step_of(12);
  static constexpr int last_step = Scale::step_of(largest) - 1;
  static constexpr int most_facings = 16;

  struct Entry {
    Impostor impostor;
    Pose pose;  // as baked; of size 0 until then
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

  Pose pose_of(int number, const Viewpoint& view) const;

  Model model_;
  int facings_;
  std::vector<Entry> entries_;
  std::vector<std::uint8_t> wanted_;
  std::vector<int> stale_;
  int top_ = 0;
  int bottom_ = 0;
  glm::vec3 to_sun_{0};  // that the impostors were baked with
  float height_scale_ = 0;
  DotAverage dot_;
  glm::vec3 dot_forward_{0};
};

}  // namespace muster::rendering
