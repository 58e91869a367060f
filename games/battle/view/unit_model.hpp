// The meshes and portraits of one unit type, from a built-in figure or a glTF file.
#pragma once

#include <map>

#include "muster/view/animator.hpp"

#include "battle/view/figure.hpp"

namespace battle {

// How high above the ground flyers are drawn.
inline constexpr float flying_height = 3.2F;

class UnitModel {
 public:
  // Throws InputError, naming the setting and the file, if the model cannot be read.
  explicit UnitModel(UnitLook look);

  // What had to be left out of its file, if anything.
  const std::string& warning() const { return warning_; }

  const UnitLook& look() const { return look_; }

  // The parts that become its debris, not yet scaled by `look().size` or raised by `lift()`.
  const Rig& rig() const { return rig_; }
  float lift() const { return look_.flying ? flying_height : 0; }

  // How far its top is above the ground.
  float height() const { return height_; }

  // A file's own clip would leave a flyer lying in the air.
  bool lands_when_dead() const { return !look_.flying || !has_own_clips_; }

  // How wide its plate is.
  float width() const { return 2 * rig_.plate * look_.size; }

  // On its team's plate.
  const AnimatedModel& model(std::uint32_t team);

  // With no plate, for the fallen.
  const AnimatedModel& body();

  // A square picture of it, for buttons.
  Picture portrait(std::uint32_t team, int side);

 private:
  void read_file();
  AnimatedModel animated(Model model) const;

  UnitLook look_;
  Rig rig_;
  std::string warning_;
  float height_ = 0;
  bool has_own_clips_ = false;
  std::optional<AnimatedModel> body_;  // these are made when first needed, unless they are from a file
  std::array<std::optional<AnimatedModel>, team_count> models_;
  std::map<std::pair<std::uint32_t, int>, Picture> portraits_;  // by team and side
};

// One for each look. Throws InputError if a model cannot be read.
std::vector<UnitModel> load_unit_models(const std::vector<UnitLook>& looks);

// For a save or a replay, which must open without its models: a built-in figure stands in for one that
// cannot be read, and `warning` then says so.
std::vector<UnitModel> load_unit_models(const std::vector<UnitLook>& looks, std::string& warning);

// `mesh` from the front and a little above, lit, on a transparent background.
Image portrait_of(const Mesh& mesh, Color instance_color, int side);

}  // namespace battle
