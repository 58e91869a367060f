#include "battle/view/unit_model.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "muster/gltf/gltf.hpp"

namespace battle {
namespace {

constexpr float file_height = 1.7F;

glm::mat4 placing(float size, float lift) {
  return glm::scale(glm::translate(glm::mat4(1), {0, lift, 0}), glm::vec3(size));
}

}  // namespace

UnitModel::UnitModel(UnitLook look)
    : look_(std::move(look)), rig_(rig_of(look_.model.file.empty() ? look_.model.figure : Figure::pill)) {
  if (look_.model.file.empty()) {
    height_ = figure_mesh(rig_, {}, 4, placing(look_.size, lift())).bounds()[1].y;
    return;
  }
  try {
    read_file();
  } catch (const InputError& error) {
    throw InputError(look_.model.place, error.what(), "or name a built-in model");
  }
}

void UnitModel::read_file() {
  std::vector<std::string> warnings;
  Mesh mesh =
      Mesh().append(fitted(read_gltf(look_.model.file, warnings), file_height), placing(look_.size, lift()));
  if (!warnings.empty()) warning_ = look_.model.file + ": " + warnings.front();
  rig_.parts.clear();
  has_own_clips_ = !mesh.clips.clips().empty();
  if (!has_own_clips_) {
    for (Vertex& vertex : mesh.vertices) vertex.joints[0] = static_cast<std::uint16_t>(Limb::body);
    mesh.clips = figure_clips(rig_, look_.size, lift());
  }
  body_ = animated(with_simpler_levels(std::move(mesh)));
  height_ = body_->model().height();
}

AnimatedModel UnitModel::animated(Model model) const {
  const auto& [idle, walk, attack, die] = look_.clips;
  return AnimatedModel(std::move(model), look_.model.file.empty() ? ActionClipNames{}
                                                                  : ActionClipNames{idle, walk, attack, die});
}

const AnimatedModel& UnitModel::body() {
  if (body_) return *body_;
  std::vector<Mesh> levels;
  for (const int sides : {12, 8, 4})
    levels.push_back(figure_mesh(rig_, Color::hex(look_.colour), sides, placing(look_.size, lift())));
  levels.front().clips = figure_clips(rig_, look_.size, lift());
  return body_.emplace(animated(Model(std::move(levels))));
}

const AnimatedModel& UnitModel::model(std::uint32_t team) {
  if (models_[team]) return *models_[team];
  std::vector<Mesh> levels(body().model().levels().begin(), body().model().levels().end());
  for (Mesh& level : levels) level.append(plate_mesh(team, width() / 2), glm::vec3(0));
  return models_[team].emplace(animated(Model(std::move(levels))));
}

Picture UnitModel::portrait(std::uint32_t team, int side) {
  constexpr std::size_t most_kept = 16;  // a window that is being resized asks for ever new sides
  if (const auto made = portraits_.find({team, side}); made != portraits_.end()) return made->second;
  if (portraits_.size() == most_kept) portraits_.clear();
  const Mesh standing = body().model().levels().front().posed({.clip = body().clip(UnitAction::idle)});
  return portraits_.emplace(std::pair(team, side), portrait_of(standing, team_colors[team], side))
      .first->second;
}

std::vector<UnitModel> load_unit_models(const std::vector<UnitLook>& looks) {
  return {looks.begin(), looks.end()};
}

std::vector<UnitModel> load_unit_models(const std::vector<UnitLook>& looks, std::string& warning) {
  std::vector<UnitModel> unit_models;
  for (UnitLook look : looks) {
    try {
      if (const std::string& missing = unit_models.emplace_back(look).warning(); !missing.empty())
        warning = missing;
    } catch (const InputError&) {
      warning = "The model " + look.model.file + " cannot be read, so a built-in figure stands in.";
      look.model = {look.flying ? Figure::owl : Figure::grunt};
      unit_models.emplace_back(std::move(look));
    }
  }
  return unit_models;
}

}  // namespace battle
