// Plans and plays small sweeps of any scene.
#pragma once

#include "network/sweep/output.hpp"
#include "network/sweep/play.hpp"
#include "support/errors.hpp"
#include "support/folder.hpp"

namespace support {

using Texts = std::vector<std::string>;

// Two matches for each combination, which stop after five ticks.
template <class SceneType>
muster::sweep::Request brief_sweep(const Texts& variations, const Texts& assignments = {}) {
  const auto make = []() -> std::unique_ptr<muster::Scene> { return std::make_unique<SceneType>(); };
  muster::sweep::Request request{{"tested", make}, {.assignments = assignments}, {}, 2, 1, 5};
  for (const std::string& text : variations)
    request.variations.push_back(muster::sweep::parse_variation(text));
  return request;
}

struct PlayedSweep {
  explicit PlayedSweep(const muster::sweep::Request& request, const muster::sweep::PlayOptions& options = {})
      : plan(make_plan(request)), pool(muster::sweep::make_worker("test", {request.scene})) {
    pool.start(2);
    tallies = play_matches(plan, pool, options);
  }

  std::string text() const { return summary_text(plan, tallies); }
  std::string json() const { return summary_json(plan, tallies); }
  std::string page() { return report_page(plan, tallies, play_duels(plan, pool)); }

  muster::sweep::Plan plan;
  muster::cluster::WorkerPool pool;
  std::vector<muster::sweep::Tally> tallies;
};

}  // namespace support
