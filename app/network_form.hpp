// The launcher's form for hosting or joining Happy Forest or Siege.
#pragma once

#include "muster/ui/ui.hpp"
#include "muster/view/view.hpp"

#include "forest/sim/setup.hpp"

namespace app {

class NetworkForm {
 public:
  NetworkForm();

  // Returns false when the player wants to go back.
  bool show(const muster::Frame& frame, muster::Ui& ui);

 private:
  void show_hosting(const muster::Frame& frame, muster::Ui& ui);

  void show_forest_choices(muster::Ui& ui);
  void show_siege_choices(muster::Ui& ui);

  // `entered` says that Enter was typed in the name or the password.
  void show_joining(const muster::Frame& frame, muster::Ui& ui, bool entered);
  muster::Launch launch(muster::Meeting::Role role) const;

  bool is_siege() const { return game_ == 1; }

  muster::MenuState menu_;
  muster::LineEdit name_;
  muster::LineEdit password_;
  muster::LineEdit port_;
  muster::LineEdit address_;
  std::vector<forest::Map> maps_;
  std::size_t map_ = 0;
  std::size_t team_size_ = 0;  // 0 stands for one player
  std::size_t bots_ = static_cast<std::size_t>(forest::Bot::normal);
  std::size_t game_ = 0;       // Happy Forest, or Siege
  std::size_t defenders_ = 1;  // 0 stands for one player
  std::size_t level_ = 1;
  bool open_ = false;
  bool record_ = false;
};

}  // namespace app
