// The launcher's form for hosting or joining a match of Happy Forest.
#pragma once

#include "muster/ui/widgets.hpp"
#include "muster/view/view.hpp"

#include "forest/sim/setup.hpp"

namespace app {

class NetworkForm {
 public:
  NetworkForm();

  /// Returns false when the player wants to go back.
  bool show(const muster::Frame& frame, muster::Ui& ui);

 private:
  enum Line : std::size_t { name, password, port, address, line_count };

  void show_line(muster::Ui& ui, muster::Vec2 at, float width, Line line, std::string_view label);
  bool show_hosting(muster::Ui& ui, muster::Vec2 corner);
  muster::Launch launch(muster::Meeting::Role role) const;

  std::array<muster::LineEdit, line_count> lines_;
  std::size_t focus_ = name;
  std::vector<forest::Map> maps_;
  std::size_t map_ = 0;
  std::uint32_t team_size_ = 1;
  std::size_t bots_ = static_cast<std::size_t>(forest::Bot::normal);
  bool open_ = false;
  bool record_ = false;
};

}  // namespace app
