// Boxes, capsules, spheres and cones.
#include <cmath>

#include <glm/geometric.hpp>

#include "muster/core/error.hpp"
#include "muster/draw/model.hpp"

namespace muster {
namespace {

/// A point of an outline, with x as the distance from the y axis.
struct Ring {
  Vec2 at;
  Vec2 normal;
};

/// Spins an outline, listed from the bottom up, around the y axis. A repeated point makes a sharp edge.
Mesh lathe(std::span<const Ring> outline, int sides) {
  if (sides < 3) misuse({"a round shape needs at least 3 sides"});
  Mesh mesh;
  for (const Ring& ring : outline) {
    for (int side = 0; side < sides; ++side) {
      const float angle = 2 * pi * static_cast<float>(side) / static_cast<float>(sides);
      const auto spun = [&](Vec2 v) { return glm::vec3(v.x * std::sin(angle), v.y, v.x * std::cos(angle)); };
      mesh.vertices.push_back({spun(ring.at), spun(ring.normal)});
    }
  }
  const auto around = static_cast<std::uint32_t>(sides);
  for (std::uint32_t ring = 0; ring + 1 < outline.size(); ++ring) {
    if (outline[ring].at == outline[ring + 1].at) continue;
    for (std::uint32_t side = 0; side < around; ++side) {
      const std::uint32_t here = ring * around + side;
      const std::uint32_t next = ring * around + (side + 1) % around;
      if (outline[ring].at.x > 0) mesh.indices.insert(mesh.indices.end(), {here, next, next + around});
      if (outline[ring + 1].at.x > 0) {
        mesh.indices.insert(mesh.indices.end(), {here, next + around, here + around});
      }
    }
  }
  return mesh;
}

}  // namespace

Mesh box_mesh(glm::vec3 size) {
  Mesh mesh;
  for (int face = 0; face < 6; ++face) {
    glm::vec3 normal(0);
    normal[face % 3] = face < 3 ? 1 : -1;
    glm::vec3 along(0);
    along[(face + 1) % 3] = 1;
    const glm::vec3 across = glm::cross(normal, along);
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const glm::vec3 corner : {-along - across, along - across, along + across, across - along}) {
      mesh.vertices.push_back({(normal + corner + glm::vec3(0, 1, 0)) * size / 2.F, normal});
    }
    mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
  }
  return mesh;
}

Mesh capsule_mesh(float radius, float length, int sides) {
  const int steps = (sides + 3) / 4;  // from a pole to its equator
  std::vector<Ring> outline;
  const auto add = [&](int step, float centre) {
    const float latitude = pi / 2 * static_cast<float>(step) / static_cast<float>(steps);
    const Vec2 normal{std::abs(step) == steps ? 0 : std::cos(latitude), std::sin(latitude)};
    outline.push_back({Vec2{0, centre} + normal * radius, normal});
  };
  for (int step = -steps; step <= 0; ++step) add(step, radius);
  for (int step = 0; step <= steps; ++step) add(step, radius + length);
  return lathe(outline, sides);
}

Mesh sphere_mesh(float radius, int sides) { return capsule_mesh(radius, 0, sides); }

Mesh cone_mesh(float bottom_radius, float top_radius, float height, int sides) {
  if (!(height > 0)) misuse({"a cone needs a height above 0"});
  const Vec2 outward = normalised({height, bottom_radius - top_radius});
  const Vec2 bottom{bottom_radius, 0};
  const Vec2 top{top_radius, height};
  const std::vector<Ring> outline{{{0, 0}, {0, -1}}, {bottom, {0, -1}}, {bottom, outward},
                                  {top, outward},    {top, {0, 1}},     {{0, height}, {0, 1}}};
  return lathe(outline, sides);
}

}  // namespace muster
