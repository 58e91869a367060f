// The inspector's page of stages and systems: which waits for which, and how long each takes.
#pragma once

#include "muster/scene/scene.hpp"

#include "host/tools/page.hpp"
#include "simulation/schedule/outline.hpp"
#include "simulation/schedule/profile.hpp"

namespace muster::tools {

Outline outline_of(const Scene& scene);

class SchedulePage {
 public:
  explicit SchedulePage(Outline outline);

  // Takes a tick into the averages.
  void add(const Profile& profile);

  void show(Page& page);

 private:
  std::size_t row_of(std::size_t system) const { return system + outline_.systems[system].stage + 1; }
  std::string time_text(float microseconds) const;
  std::string waits_text(std::size_t system) const;
  void show_system(const Page& page, std::size_t system, Box row) const;

  // Draws an arrow to the system from each that it waits for. `list` is the box of the list.
  void draw_waits(const Ui& ui, Box list, std::size_t system, Color color) const;

  Outline outline_;
  std::vector<float> stage_times_;   // on the clock, in microseconds a tick
  std::vector<float> system_times_;  // summed over the threads
  std::size_t ticks_ = 0;
  ListState list_;
};

}  // namespace muster::tools
