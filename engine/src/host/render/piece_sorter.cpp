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
    const std::size_t level = std::max<std::size_t>(model->levels().size(), 2) - 2;
    if (placements_.size() > first) batches_.push_back({model, level, first, placements_.size() - first});
  }
}

void PieceSorter::gather(const Pieces& group, const Viewpoint& view) {
  const Vec2 slope = view.size.extent() / 2 / view.focal_length;
  const Vec2 slack{std::hypot(slope.x, 1.F), std::hypot(slope.y, 1.F)};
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
    const glm::vec3 offset = piece.at - target;
    const float depth = glm::dot(offset, view.forward) + view.camera.distance;
    if (std::abs(glm::dot(offset, view.right)) < slope.x * depth + slack.x * reach &&
        std::abs(glm::dot(offset, view.up)) < slope.y * depth + slack.y * reach) {
      placements_.push_back({{.at = {piece.at.x, piece.at.z}, .color = piece.color},
                             norm > 0 ? turn / norm : Placement{}.tumble,
                             {scale, piece.at.y}});
    }
  }
}

}  // namespace muster::rendering
