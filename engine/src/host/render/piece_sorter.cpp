#include "host/render/piece_sorter.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

namespace muster::rendering {

void PieceSorter::sort(std::span<const Pieces> groups, const Viewpoint& view) {
  models_.clear();
  batches_.clear();
  placements_.clear();
  for (const Pieces& group : groups) {
    const auto is_its_model = [&](const Model* model) { return *model == group.model; };
    if (std::ranges::none_of(models_, is_its_model)) models_.push_back(&group.model);
  }
  for (const Model* model : models_) {
    const std::size_t first = placements_.size();
    for (const Pieces& group : groups) {
      if (group.model == *model) gather(group, view);
    }
    constexpr float most_error = 0.02F;  // of its extent
    std::size_t level = std::max<std::size_t>(model->levels().size(), 2) - 2;
    while (level > 0 && model->levels()[level].error > most_error * extent_of(*model)) --level;
    if (placements_.size() > first) batches_.push_back({model, level, first, placements_.size() - first});
  }
}

void PieceSorter::gather(const Pieces& group, const Viewpoint& view) {
  const glm::vec3 target(view.camera.target.x, 0, view.camera.target.y);
  const float fall = std::hypot(length(view.shadow_slant), 1.F);  // from a point at height 1 to its shadow

  for (const Piece& piece : group.pieces) {
    const glm::vec3 scale = piece.scale;
    const glm::vec4 turn(piece.turn.x, piece.turn.y, piece.turn.z, piece.turn.w);
    const float norm = glm::length(turn);
    const bool finite =
        std::isfinite(piece.at.x + piece.at.y + piece.at.z + scale.x + scale.y + scale.z + norm);
    const float radius = group.model.reach() * max(scale.x, max(scale.y, scale.z));
    const float top = piece.at.y + radius;
    if (!finite || min(scale.x, min(scale.y, scale.z)) <= 0 || top < 0) continue;

    const float reach = radius + top * fall;
    const glm::vec3 offset =
        piece.at - target + glm::vec3(0, view.ground->height_at({piece.at.x, piece.at.z}), 0);
    if (view.may_see(offset, reach)) {
      placements_.push_back(
          {{{.at = {piece.at.x, piece.at.z}, .color = piece.color, .animation = piece.animation},
            group.model.clips(),
            true},
           norm > 0 ? turn / norm : Placement{}.tumble,
           {scale, piece.at.y}});
    }
  }
}

}  // namespace muster::rendering
