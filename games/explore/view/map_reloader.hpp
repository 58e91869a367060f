// Sends `reload_map` when the map, or any file that it uses, is saved.
#pragma once

#include "muster/core/files.hpp"
#include "muster/view/view.hpp"

#include "explore/sim/terrain.hpp"

namespace explore {

class MapReloader {
 public:
  explicit MapReloader(std::string file) : file_(std::move(file)) {}

  // Call it once a frame. Returns whether it sent the command.
  bool update(const Frame& frame);

  // Adds to the files whose saving it notices.
  void watch(const Terrain& terrain);

  // Why the files as last saved cannot be used. Empty if they can.
  const std::string& problem() const { return problem_; }

 private:
  std::string file_;
  std::map<std::filesystem::path, FileWatch> watches_;
  std::string problem_;
};

}  // namespace explore
