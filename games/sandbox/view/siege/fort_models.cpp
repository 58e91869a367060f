#include "sandbox/view/siege/fort_models.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace sandbox {
namespace {

constexpr Color sound_stone = Color::hex(0xe4dcc4);
constexpr Color broken_stone = Color::hex(0x8c2f24);
constexpr Color roof_blue = Color::hex(0x3b7fd0);
constexpr Color timber = Color::hex(0x7a5330);
constexpr float throw_seconds = 2.5F;
constexpr float crater_seconds = 3;

Mesh turret_mesh(float radius, float height) {
  Mesh mesh = cone_mesh(radius, radius * 0.85F, height, 8);
  return mesh.append(cone_mesh(radius * 1.1F, 0, radius * 1.6F, 8), glm::vec3(0, height, 0), roof_blue);
}

// It throws toward +z. Its clip starts with the throw, and then winds the arm back.
Mesh catapult_mesh() {
  const glm::mat4 axle = glm::translate(glm::mat4(1), {0, 1, 0.7F});
  const glm::mat4 wound = glm::rotate(axle, -1.2F, {1, 0, 0});
  Mesh mesh = Mesh()
                  .append(box_mesh({0.3F, 2.6F, 0.3F}), wound, timber)
                  .append(box_mesh({0.8F, 0.5F, 0.6F}), glm::translate(wound, {0, 2.2F, 0}), roof_blue);
  for (Vertex& vertex : mesh.vertices) vertex.joints[0] = 1;
  mesh.append(cone_mesh(1.45F, 1.35F, 0.6F, 6), glm::vec3(0));
  for (const float side : {-0.7F, 0.7F})
    mesh.append(box_mesh({0.3F, 1.3F, 1.2F}), glm::vec3(side, 0.6F, 0.3F), timber);

  const std::array clips{ClipSource{
      "throw", throw_seconds, [&](float seconds, std::span<glm::mat4> joints) {
        const float raised = min(seconds / 0.12F, 1) * clamp((throw_seconds - seconds) / 1.9F, 0, 1);
        joints[1] = glm::rotate(axle, 1.5F * raised, {1, 0, 0}) * glm::inverse(axle);
      }}};
  mesh.clips = ClipSet(std::array{glm::mat4(1), glm::mat4(1)}, clips);
  return mesh;
}

Image crater_image() {
  constexpr int side = 32;
  Image image{{side, side}, {}};
  GridBox{{}, {side, side}}.each([&](GridCell texel) {
    const Vec2 at =
        Vec2{static_cast<float>(texel.x), static_cast<float>(texel.y)} / (side / 2.F - 0.5F) - Vec2{1, 1};
    const float angle = std::atan2(at.y, at.x);
    const float edge = 0.78F + 0.12F * std::sin(7 * angle) + 0.08F * std::sin(12 * angle + 1);
    image.pixels.push_back(Color::hex(0x21170f).with_alpha(
        static_cast<std::uint8_t>(255 * clamp(2.5F * (edge - length(at)), 0, 1))));
  });
  return image;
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
      stone_(Mesh().append(sphere_mesh(0.55F, 5), glm::vec3(0, -0.55F, 0))),
      bolt_(arrow_mesh(2.4F)),
      crater_(crater_image()) {}

void FortModels::after_tick(const World& world, EventLog events) {
  const double time = world.seconds();
  while (!craters_.empty() && static_cast<float>(time - craters_.front().time) >= crater_seconds)
    craters_.pop_front();
  for (const ShotLanded& shot : events.of<ShotLanded>()) {
    if (shot.by != BuildingKind::catapult) continue;
    const glm::vec3 at(shot.at.x, 0.4F, shot.at.y);
    const float splash = type_of(shot.by).splash;
    dust_.add({.at = at,
               .color = Color::hex(0xd9c39a).with_alpha(170),
               .count = 9,
               .seconds = 0.8F,
               .radius = 0.5F,
               .growth = 2.4F,
               .spread = splash,
               .gravity = 2},
              time);
    dust_.add({.at = at,
               .color = Color::hex(0x3a2a1c),
               .count = 8,
               .seconds = 0.7F,
               .radius = 0.2F,
               .spread = 1.3F * splash,
               .rise = 11,
               .gravity = 28},
              time);
    craters_.push_back({shot.at, time});
  }
  for (const BuildingFell& fall : events.of<BuildingFell>()) {
    const Box place = world.singleton<NavGrid>().box_of(fall.building.cells());
    dust_.add({.at = {place.centre().x, 1, place.centre().y},
               .color = sound_stone.with_alpha(200),
               .count = 6 * fall.building.cells().columns(),
               .seconds = 1,
               .radius = 0.45F,
               .growth = 2,
               .spread = place.size().x + 0.5F,
               .gravity = 2},
              time);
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
    const auto add = [&](Building building, float health, Color color, const Cooldown* cooldown) {
      const Vec2 at = grid.box_of(building.cells()).centre();
      Piece piece{.at = {at.x, 0, at.y}, .color = color};
      if (building.kind == BuildingKind::wall) piece.scale.y = 0.45F + 0.55F * health;
      if (building.kind == BuildingKind::catapult) {
        piece.turn = glm::angleAxis(std::atan2(at.x - keep_point.x, at.y - keep_point.y), glm::vec3(0, 1, 0));
        const std::int32_t ticks =
            type_of(building.kind).cooldown - (cooldown != nullptr ? cooldown->ticks_left : 0);
        piece.animation = {.clip = 0, .once = true, .seconds = static_cast<float>(ticks) * tick_seconds};
      }
      pieces_.push_back(piece);
      if (building.kind != BuildingKind::wall && health < 1)
        list.bars.push_back({{at.x, height_of(building.kind) + 1, at.y},
                             static_cast<float>(type_of(building.kind).side),
                             health,
                             Color::hex(0x8fe07a)});
    };
    frame.world.each([&](Building building, Health health, const Cooldown* cooldown) {
      if (static_cast<std::size_t>(building.kind) != kind) return;
      const float share = clamp(health.left / type_of(building.kind).health, 0, 1);
      add(building, share, lerp(broken_stone, sound_stone, share), cooldown);
    });
    for (const Building building : planned) {
      if (static_cast<std::size_t>(building.kind) == kind) add(building, 1, planned_color, nullptr);
    }
    flush(buildings_[kind], list);
  }
  draw_shots(frame, list);
  draw_craters(frame.seconds(), list);
  dust_.draw(frame.seconds(), list);
}

void FortModels::draw_shots(const Frame& frame, DrawList& list) {
  for (const bool lobbed : {false, true}) {
    frame.world.each([&](const Shot& shot) {
      if (lobbed != (shot.by == BuildingKind::catapult)) return;
      const float flown =
          static_cast<float>(shot.ticks_flown(frame.world.singleton<Clock>().tick)) - 1 + frame.between_ticks;
      pieces_.push_back(
          piece_in_flight({shot.from.x, height_of(shot.by), shot.from.y}, {shot.to.x, 0.3F, shot.to.y},
                          lobbed ? length(shot.to - shot.from) / 4 : 0,
                          clamp(flown / static_cast<float>(std::max(type_of(shot.by).flight, 1)), 0, 1),
                          Color::hex(lobbed ? 0x3b3f46 : 0xfff3c4)));
    });
    flush(lobbed ? stone_ : bolt_, list);
  }
}

void FortModels::draw_craters(double time, DrawList& list) const {
  for (const Crater& crater : craters_) {
    const float left = clamp(1 - static_cast<float>(time - crater.time) / crater_seconds, 0, 1);
    list.decals.push_back({.at = crater.at,
                           .radius = 2.2F,
                           .color = Color::hex(0xffffff).with_alpha(static_cast<std::uint8_t>(190 * left)),
                           .picture = &crater_,
                           .facing = {std::sin(9 * crater.at.x), std::cos(9 * crater.at.x)}});
  }
}

}  // namespace sandbox
