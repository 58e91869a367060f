#include "host/raster/quality.hpp"

#include <algorithm>

namespace muster::rendering {
namespace {

constexpr std::size_t fewest_samples = 3;
constexpr float longest_sampling_seconds = 0.2F;
constexpr float spare = 0.55F;   // of the budget: under this, the next step is likely to fit
constexpr float lighter = 0.5F;  // of the cost after a failure: under this, the scene has changed
constexpr float saving_per_step = 2.5F;
constexpr int wait_growth = 4;
constexpr int longest_wait = 5000;

}  // namespace

void DetailController::set_budget(float seconds) {
  if (seconds != budget_seconds_) failed_step_ = 0;
  budget_seconds_ = seconds;
}

void DetailController::record(float seconds, bool representative) {
  all_representative_ = all_representative_ && representative;
  samples_[sample_count_++] = seconds;
  sampled_seconds_ += seconds;
  const bool slow = sample_count_ >= fewest_samples && sampled_seconds_ >= longest_sampling_seconds;
  if (sample_count_ < most_samples && !slow) return;

  // The median ignores a frame that compiled a shader or lost the processor.
  float* const middle = samples_.data() + (sample_count_ - 1) / 2;
  std::nth_element(samples_.data(), middle, samples_.data() + sample_count_);
  adjust_step(*middle);
  sample_count_ = 0;
  sampled_seconds_ = 0;
  all_representative_ = true;
}

void DetailController::adjust_step(float typical) {
  if (typical > budget_seconds_) {
    if (step_ == 0) return;
    wait_ = step_ == failed_step_ ? std::min(wait_ * wait_growth, longest_wait) : first_wait;
    failed_step_ = step_;
    for (float excess = typical / budget_seconds_; excess > 1 && step_ > 0; excess /= saving_per_step)
      --step_;
    cost_below_failed_ = 0;
    waited_ = 0;
    return;
  }

  if (!all_representative_) return;
  if (step_ + 1 == failed_step_) {
    if (cost_below_failed_ == 0) cost_below_failed_ = typical;
    waited_ = std::min(waited_ + 1, wait_);
    if (waited_ < wait_ && typical > cost_below_failed_ * lighter) return;
  }
  if (step_ < best_quality && typical < budget_seconds_ * spare) ++step_;
}

}  // namespace muster::rendering
