// The meshes and portraits of one unit type, from a built-in figure or a glTF file.
#pragma once

#include "muster/draw/image.hpp"

#include "battle/view/figure.hpp"

namespace battle {

// How high above the ground flyers are drawn.
inline constexpr float flying_height = 3.2F;

class UnitModel {
 public:
  // Throws InputError, naming the setting and the file, if the model cannot be read.
  explicit UnitModel(UnitLook look);

  const UnitLook& look() const { return look_; }

  // The parts that become its debris, not yet scaled by `look().size` or raised by `lift()`.
  const Rig& rig() const { return rig_; }
  float lift() const { return look_.flying ? flying_height : 0; }

  // How far its top is above the ground.
  float height() const { return height_; }

  const Model& model(std::uint32_t team, Pose pose) {
    std::optional<Model>& made = models_[team][static_cast<std::size_t>(pose)];
    if (!made) [[unlikely]]
      made = make_model(team, pose);
    return *made;
  }

  // A square picture of it, for buttons.
  const Picture& portrait(std::uint32_t team, int side);

 private:
  // Its levels of detail, from the finest to the coarsest.
  std::vector<Mesh> bodies(Pose pose) const;
  Model make_model(std::uint32_t team, Pose pose) const;

  UnitLook look_;
  Rig rig_;
  std::optional<Model> from_file_;
  float height_ = 0;
  std::array<std::array<std::optional<Model>, pose_count>, team_count> models_;
  std::array<std::optional<Picture>, team_count> portraits_;
};

// One for each look. Throws InputError if a model cannot be read.
std::vector<UnitModel> load_unit_models(const std::vector<UnitLook>& looks);

// For a save or a replay, which must open without its models: a built-in figure stands in for one that
// cannot be read, and `warning` then says so.
std::vector<UnitModel> load_unit_models(const std::vector<UnitLook>& looks, std::string& warning);

// `mesh` from the front and a little above, lit, on a transparent background.
Image portrait_of(const Mesh& mesh, Color instance_color, int side);

}  // namespace battle
