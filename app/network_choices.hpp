// What a host chooses in the launcher's form for playing together.
#pragma once

#include "muster/view/play_together.hpp"

#include "forest/sim/setup.hpp"

namespace app {

class NetworkChoices {
 public:
  NetworkChoices();

  // As items of a column.
  void show(const muster::Frame& frame, muster::Ui& ui);

  muster::Launch launch() const;

 private:
  bool is_siege() const { return game_ == 1; }

  std::vector<forest::Map> maps_;
  std::size_t map_ = 0;
  std::size_t team_size_ = 0;  // 0 stands for one player
  std::size_t bots_ = static_cast<std::size_t>(forest::Bot::normal);
  std::size_t game_ = 0;       // Happy Forest, or Siege
  std::size_t defenders_ = 1;  // 0 stands for one player
  std::size_t level_ = 1;
};

}  // namespace app
