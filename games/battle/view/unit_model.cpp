#include "battle/view/unit_model.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "muster/gltf/gltf.hpp"

namespace battle {
namespace {

constexpr float file_height = 1.7F;

Model read_model(const ModelSource& source) {
  try {
    return with_simpler_levels(fitted(read_gltf(source.file), file_height));
  } catch (const InputError& error) {
    throw InputError(source.place, error.what(), "or name a built-in model");
  }
}

}  // namespace

UnitModel::UnitModel(UnitLook look)
    : look_(std::move(look)), rig_(rig_of(look_.model.file.empty() ? look_.model.figure : Figure::pill)) {
  if (!look_.model.file.empty()) from_file_ = read_model(look_.model);
  height_ = lift() + look_.size * (from_file_ ? file_height : Model(bodies(Pose::stand)).height());
}

std::vector<Mesh> UnitModel::bodies(Pose pose) const {
  std::vector<Mesh> levels;
  if (from_file_) {
    for (const Mesh& level : from_file_->levels()) levels.emplace_back().append(level, body_transform(pose));
  } else {
    for (const int sides : {12, 8, 4})
      levels.push_back(posed_mesh(rig_, pose, Color::hex(look_.colour), sides));
  }
  return levels;
}

Model UnitModel::make_model(std::uint32_t team, Pose pose) const {
  const glm::mat4 placed = glm::scale(glm::translate(glm::mat4(1), {0, lift(), 0}), glm::vec3(look_.size));
  std::vector<Mesh> levels = bodies(pose);
  for (Mesh& level : levels) level = plate_mesh(team, rig_.plate * look_.size).append(level, placed);
  return Model(std::move(levels));
}

const Picture& UnitModel::portrait(std::uint32_t team, int side) {
  std::optional<Picture>& made = portraits_[team];
  if (!made || made->size().width != side)
    made = Picture(portrait_of(bodies(Pose::stand).front(), team_colors[team], side));
  return *made;
}

std::vector<UnitModel> load_unit_models(const std::vector<UnitLook>& looks) {
  return {looks.begin(), looks.end()};
}

std::vector<UnitModel> load_unit_models(const std::vector<UnitLook>& looks, std::string& warning) {
  std::vector<UnitModel> unit_models;
  for (UnitLook look : looks) {
    try {
      unit_models.emplace_back(look);
    } catch (const InputError&) {
      warning = "The model " + look.model.file + " cannot be read, so a built-in figure stands in.";
      look.model = {look.flying ? Figure::owl : Figure::grunt};
      unit_models.emplace_back(std::move(look));
    }
  }
  return unit_models;
}

}  // namespace battle
