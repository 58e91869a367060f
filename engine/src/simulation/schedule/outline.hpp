// A schedule as plain data, for showing it.
#pragma once

#include <string>
#include <vector>

namespace muster {

class Schedule;

struct Outline {
  struct System {
    std::string name;
    std::size_t stage = 0;

    /// The systems that must have ended, for every entity, before this one starts. Those that follow from
    /// the others are left out.
    std::vector<std::size_t> waits_for = {};
  };

  std::vector<System> systems;            ///< In the order of running.
  std::vector<std::size_t> stage_starts;  ///< The first system of each stage.
};

Outline outline_of(const Schedule& schedule);

}  // namespace muster
