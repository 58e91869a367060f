// The quality levels behind `Detail`, and choosing among them by how long drawing takes.
#pragma once

#include <array>
#include <cstddef>

namespace muster::rendering {

struct Quality {
  float smallest_mesh = 0;        // the size on screen from which an instance is a mesh
  float triangles_per_pixel = 0;  // of that size; chooses a mesh's level
  float pile_layers = 0;          // how many times over a crowd may cover the ground; 0 is no limit
  int shadow_map_size = 0;        // at 0, shadows fall only on the ground
  bool multisampled = false;      // it also blends a clip's frames

  // How far a mesh's level may stray from the model's shape, in pixels.
  constexpr float tolerance() const { return 5 / triangles_per_pixel; }
};

// From the cheapest to the best.
inline constexpr std::array<Quality, 10> qualities{{{256, 1, 1.75F, 0, false},
                                                    {96, 2, 1.75F, 0, false},
                                                    {64, 3, 2.5F, 0, false},
                                                    {48, 3, 2.5F, 1024, false},
                                                    {32, 4, 2.5F, 1024, false},
                                                    {32, 6, 4, 2048, true},
                                                    {16, 8, 8, 2048, true},
                                                    {8, 8, 16, 2048, true},
                                                    {3, 8, 0, 2048, true},
                                                    {0, 8, 0, 2048, true}}};

constexpr std::size_t low_quality = 1;  // only automatic detail goes below it
constexpr std::size_t medium_quality = 5;
constexpr std::size_t best_quality = qualities.size() - 1;

// Steps down while drawing is too slow, and up while there is time to spare. A step that proved too slow is
// not tried again until the scene has become lighter, or after a wait that grows with each failure.
class DetailController {
 public:
  // `start` is an index of `qualities`.
  explicit DetailController(std::size_t start) : step_(start) {}

  std::size_t step() const { return step_; }

  // A new budget forgets which steps proved too slow.
  void set_budget(float seconds);

  // Takes the time that drawing one frame took, without any wait for the display. A frame that is not
  // `representative` was fast only because it had no meshes, and is no reason to step up.
  void record(float seconds, bool representative = true);

 private:
  static constexpr std::size_t most_samples = 15;
  static constexpr int first_wait = 80;  // calls of adjust_step, which come about four a second

  void adjust_step(float typical);

  std::size_t step_;
  float budget_seconds_ = 0.012F;

  std::array<float, most_samples> samples_{};
  std::size_t sample_count_ = 0;
  float sampled_seconds_ = 0;
  bool all_representative_ = true;

  std::size_t failed_step_ = 0;  // 0 when none
  float cost_below_failed_ = 0;  // as first measured after the failure; 0 until then
  int wait_ = first_wait;
  int waited_ = 0;
};

}  // namespace muster::rendering
