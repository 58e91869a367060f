#include "muster/draw/draw_list.hpp"

#include <algorithm>

namespace muster {
namespace {

template <class Item>
std::span<Item> room_for(std::size_t count, std::vector<std::vector<Item>>& storage, std::size_t group) {
  if (storage.size() == group) storage.emplace_back();
  if (storage[group].size() < count) storage[group].resize(count);
  return {storage[group].data(), count};
}

}  // namespace

std::span<Instance> DrawList::add_crowd(const Model& model, std::size_t count) {
  const std::span<Instance> instances = room_for(count, storage_, crowds_.size());
  crowds_.push_back({model, instances});
  return instances;
}

std::span<Piece> DrawList::add_pieces(const Model& model, std::size_t count) {
  const std::span<Piece> pieces = room_for(count, piece_storage_, pieces_.size());
  std::ranges::fill(pieces, Piece{});
  pieces_.push_back({model, pieces});
  return pieces;
}

bool DrawList::has_scene() const {
  return !ground.area.empty() || !props.empty() || !decals.empty() || !sprites_3d.empty() ||
         !particles.empty() || !bars.empty() ||
         std::ranges::any_of(crowds_, [](const Crowd& crowd) { return !crowd.instances.empty(); }) ||
         std::ranges::any_of(pieces_, [](const Pieces& group) { return !group.pieces.empty(); });
}

void DrawList::clear() {
  const DrawList fresh;
  camera = fresh.camera;
  sky = fresh.sky;
  to_sun = fresh.to_sun;
  ground = fresh.ground;
  fit = fresh.fit;
  only_meshes = fresh.only_meshes;
  props.clear();
  decals.clear();
  sprites_3d.clear();
  particles.clear();
  bars.clear();
  sprites.clear();
  overlay.clear();
  crowds_.clear();
  pieces_.clear();
}

}  // namespace muster
