// The launcher's list of every game that is stored in the data folder.
#pragma once

#include "muster/runner/program.hpp"
#include "muster/ui/ui.hpp"
#include "muster/view/view.hpp"

namespace app {

class SaveList {
 public:
  // `title_of` gives a scene's name as players know it.
  explicit SaveList(std::string (*title_of)(std::string_view scene)) : title_of_(title_of) {}

  // Returns false when the player wants to go back.
  bool show(const muster::Frame& frame, muster::Ui& ui);

 private:
  // Returns whether the player has confirmed that it is to be deleted.
  bool show_row(const muster::Frame& frame, muster::Ui& ui, const muster::StoredSave& save);

  std::string (*title_of_)(std::string_view);
  std::vector<muster::StoredSave> saves_ = muster::stored_saves("muster");
  muster::MenuState menu_;
  muster::ListState list_;
  std::filesystem::path to_delete_;
};

}  // namespace app
