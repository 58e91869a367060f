#include "sandbox/view/siege/fort_models.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace sandbox {
namespace {

constexpr Color sound_stone = Color::hex(0xe4dcc4);
constexpr Color broken_stone = Color::hex(0x8c2f24);
constexpr Color roof_blue = Color::hex(0x3b7fd0);
constexpr Color timber = Color::hex(0x7a5330);
constexpr float puff_ticks = 26;

Mesh turret_mesh(float radius, float height) {
  Mesh mesh = cone_mesh(radius, radius * 0.85F, height, 8);
  return mesh.append(cone_mesh(radius * 1.1F, 0, radius * 1.6F, 8), glm::vec3(0, height, 0), roof_blue);
}

Mesh catapult_mesh() {
  Mesh mesh = box_mesh({2.8F, 0.6F, 2.8F});
  for (const float side : {-0.7F, 0.7F})
    mesh.append(box_mesh({0.3F, 1.6F, 1.4F}), glm::vec3(side, 0.6F, 0), timber);
  const glm::mat4 arm = glm::rotate(glm::translate(glm::mat4(1), {0, 1, 0.7F}), -0.75F, {1, 0, 0});
  mesh.append(box_mesh({0.3F, 2.6F, 0.3F}), arm, timber);
  return mesh.append(box_mesh({0.8F, 0.5F, 0.6F}), glm::translate(arm, {0, 2.4F, 0}), roof_blue);
}

Mesh keep_mesh() {
  Mesh mesh = box_mesh({6.6F, 4, 6.6F});
  mesh.append(turret_mesh(2, 7), glm::vec3(0));
  for (const float x : {-2.9F, 2.9F}) {
    for (const float z : {-2.9F, 2.9F}) mesh.append(turret_mesh(1.1F, 5), glm::vec3(x, 0, z));
  }
  return mesh;
}

}  // namespace

FortModels::FortModels()
    : buildings_{Model(box_mesh({1, 1.8F, 1})), Model(turret_mesh(1, 3.6F)), Model(catapult_mesh()),
                 Model(keep_mesh())},
      stone_(Mesh().append(sphere_mesh(1, 6), glm::vec3(0, -1, 0))) {}

void FortModels::after_tick(const World& world, EventLog events) {
  const std::uint64_t tick = world.singleton<Clock>().tick;
  std::erase_if(puffs_,
                [tick](const Puff& puff) { return static_cast<float>(tick - puff.tick) >= puff_ticks; });
  for (const ShotLanded& shot : events.of<ShotLanded>()) {
    if (shot.by == BuildingKind::catapult)
      puffs_.push_back({shot.at, type_of(shot.by).splash, Color::hex(0xffe29a), tick});
  }
  for (const BuildingFell& fall : events.of<BuildingFell>()) {
    const Box place = world.singleton<NavGrid>().box_of(fall.building.cells());
    puffs_.push_back({place.centre(), place.size().x + 0.5F, sound_stone, tick});
  }
}

void FortModels::flush(const Model& model, DrawList& list) {
  if (!pieces_.empty()) std::ranges::copy(pieces_, list.add_pieces(model, pieces_.size()).begin());
  pieces_.clear();
}

void FortModels::draw(const Frame& frame, std::span<const Building> planned, Color planned_color,
                      DrawList& list) {
  const auto& grid = frame.world.singleton<NavGrid>();
  for (std::size_t kind = 0; kind < buildings_.size(); ++kind) {
    const auto add = [&](Building building, float health, Color color) {
      if (static_cast<std::size_t>(building.kind) != kind) return;
      const Vec2 at = grid.box_of(building.cells()).centre();
      const float standing = building.kind == BuildingKind::wall ? 0.45F + 0.55F * health : 1;
      pieces_.push_back({.at = {at.x, 0, at.y}, .scale = {1, standing, 1}, .color = color});
    };
    frame.world.each([&](Building building, Health health) {
      const float share = clamp(health.left / type_of(building.kind).health, 0, 1);
      add(building, share, lerp(broken_stone, sound_stone, share));
    });
    for (const Building building : planned) add(building, 1, planned_color);
    flush(buildings_[kind], list);
  }
  draw_shots(frame, list);
  draw_puffs(frame);
  flush(stone_, list);
}

void FortModels::draw_shots(const Frame& frame, DrawList& list) {
  frame.world.each([&](const Shot& shot) {
    const auto flight = static_cast<float>(std::max(type_of(shot.by).flight, 1));
    const bool lobbed = shot.by == BuildingKind::catapult;
    const auto place_at = [&](float part) {
      const Vec2 at = lerp(shot.from, shot.to, part);
      return glm::vec3(
          at.x,
          height_of(shot.by) * (1 - part) + (lobbed ? length(shot.to - shot.from) * part * (1 - part) : 0),
          at.y);
    };
    const float part = clamp((static_cast<float>(shot.ticks_flown(frame.world.singleton<Clock>().tick)) - 1 +
                              frame.between_ticks) /
                                 flight,
                             0, 1);
    if (lobbed)
      return pieces_.push_back(
          {.at = place_at(part), .scale = glm::vec3(0.55F), .color = Color::hex(0x3b3f46)});
    const auto head = list.camera.project(place_at(part), frame.input.size);
    const auto tail = list.camera.project(place_at(max(part - 0.15F, 0)), frame.input.size);
    if (head && tail) list.overlay.add_line(*tail, *head, 1.5F, Color::hex(0xfff3c4));
  });
}

// Each is a ring of clods that fly out and shrink.
void FortModels::draw_puffs(const Frame& frame) {
  constexpr int clods = 9;
  for (const Puff& puff : puffs_) {
    const float age =
        clamp((static_cast<float>(frame.world.singleton<Clock>().tick - puff.tick) + frame.between_ticks) /
                  puff_ticks,
              0, 0.99F);
    for (int clod = 0; clod < clods; ++clod) {
      const float angle = 2 * pi * static_cast<float>(clod) / clods + puff.at.x;
      const Vec2 at = puff.at + Vec2{std::cos(angle), std::sin(angle)} * (puff.radius * std::sqrt(age));
      pieces_.push_back({.at = {at.x, 0.5F + 5 * age * (1 - age), at.y},
                         .scale = glm::vec3(puff.radius * 0.28F * (1 - age)),
                         .color = puff.color});
    }
  }
}

}  // namespace sandbox
