// Makes a mesh's simpler levels of detail.
#include <algorithm>
#include <numeric>
#include <utility>

#include <glm/geometric.hpp>
#include <meshoptimizer.h>

#include "muster/gltf/gltf.hpp"

namespace muster {
namespace {

constexpr std::size_t reduction = 3;
constexpr std::size_t fewest_triangles = 64;  // to aim for
constexpr float least_agreement = 0.6F;       // between the normals of a vertex and its triangle

using detail::infinity;
using Indices = std::vector<std::uint32_t>;

static_assert(sizeof(Vertex) == 60, "vertices are compared as bytes, so they must have no padding");

/// Halfway between rest and the mean of all frames. Limbs are bent there, so a straight arm keeps its elbow,
/// and parts that touch but move apart are not joined.
std::vector<ClipSet::JointMatrix> typical_pose(const ClipSet& clips) {
  std::vector<ClipSet::JointMatrix> joints;
  clips.pose({}, joints);
  for (ClipSet::JointMatrix& joint : joints) joint /= 2.F;
  std::size_t next = 0;
  for (const ClipSet::JointMatrix& matrix : clips.matrices())
    joints[next++ % joints.size()] += matrix / (2 * static_cast<float>(clips.frames()));
  return joints;
}

/// Vertices that count as one point of the surface.
struct Points {
  Points(const Mesh& mesh, std::span<const glm::vec3> shape, std::span<const meshopt_Stream> alike)
      : of_vertex(shape.size()) {
    places.resize(meshopt_generateVertexRemapMulti(of_vertex.data(), mesh.indices.data(), mesh.indices.size(),
                                                   shape.size(), alike.data(), alike.size()));
    next_vertex.assign(shape.size(), none);
    first_vertex.assign(places.size(), none);
    for (auto vertex = static_cast<std::uint32_t>(shape.size()); vertex-- > 0;) {
      if (of_vertex[vertex] == none) continue;
      places[of_vertex[vertex]] = shape[vertex];
      next_vertex[vertex] = std::exchange(first_vertex[of_vertex[vertex]], vertex);
    }
  }

  /// Only the first few, since the tip of a fan can have thousands.
  template <class Visit>
  void each_vertex(std::uint32_t point, const Visit& visit) const {
    int left = 12;
    for (std::uint32_t vertex = first_vertex[point]; vertex != none && left-- > 0;
         vertex = next_vertex[vertex])
      visit(vertex);
  }

  static constexpr std::uint32_t none = UINT32_MAX;

  Indices of_vertex;  // `none` for one that no triangle uses
  std::vector<glm::vec3> places;
  Indices first_vertex;
  Indices next_vertex;
};

struct Reduced {
  const Points* points;
  Indices corners;
  float error = 0;
};

/// Collapsing edges keeps the shape. Clustering does not, but works also on loose triangles.
Reduced reduce(const Mesh& mesh, const Points& points, std::size_t triangles, bool by_clustering) {
  Indices corners(mesh.indices.size());
  std::ranges::transform(mesh.indices, corners.begin(),
                         [&](std::uint32_t vertex) { return points.of_vertex[vertex]; });
  Reduced reduced{&points, Indices(corners.size())};
  const float* places = &points.places[0].x;
  const std::size_t count = points.places.size();
  reduced.corners.resize(
      by_clustering ? meshopt_simplifySloppy(reduced.corners.data(), corners.data(), corners.size(), places,
                                             count, sizeof(glm::vec3), 3 * triangles, 1, &reduced.error)
                    : meshopt_simplify(reduced.corners.data(), corners.data(), corners.size(), places, count,
                                       sizeof(glm::vec3), 3 * triangles, 1, 0, &reduced.error));
  const bool reached = !reduced.corners.empty() && reduced.corners.size() <= 3 * triangles;
  reduced.error =
      reached ? reduced.error * meshopt_simplifyScale(places, count, sizeof(glm::vec3)) : infinity;
  return reduced;
}

/// Gives each vertex the number of its chart: a patch with no seam in its paint or its texture.
Indices charts_of(const Mesh& mesh, const Points& seamed) {
  Indices leaders(seamed.places.size());
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader_of = [&](std::uint32_t vertex) {
    std::uint32_t point = seamed.of_vertex[vertex];
    while (leaders[point] != point) point = leaders[point] = leaders[leaders[point]];
    return point;
  };
  for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
    const std::uint32_t first = leader_of(mesh.indices[corner - corner % 3]);
    leaders[leader_of(mesh.indices[corner])] = first;
  }
  Indices charts(mesh.vertices.size());
  for (const std::uint32_t vertex : mesh.indices) charts[vertex] = leader_of(vertex);
  return charts;
}

/// Chooses the vertices of a triangle between three points. They all get the look of one chart, or the
/// triangle would be smeared with whatever lies between two in the texture.
std::array<Vertex, 3> triangle_between(std::span<const std::uint32_t> corners, glm::vec3 face,
                                       const Mesh& mesh, const Points& points, const Indices& charts) {
  const auto best_at = [&](std::uint32_t point, std::uint32_t chart) {
    std::pair best(-infinity, Points::none);
    points.each_vertex(point, [&](std::uint32_t vertex) {
      best = std::max(
          best, {glm::dot(mesh.vertices[vertex].normal, face) + (charts[vertex] == chart ? 3.F : 0), vertex});
    });
    return best;
  };
  std::pair model(-infinity, points.first_vertex[corners[0]]);
  for (const std::uint32_t point : corners) {
    points.each_vertex(point, [&](std::uint32_t vertex) {
      float fit = glm::dot(mesh.vertices[vertex].normal, face);
      for (const std::uint32_t other : corners) fit += best_at(other, charts[vertex]).first;
      model = std::max(model, {fit, vertex});
    });
  }

  std::array<Vertex, 3> triangle;
  for (std::size_t corner = 0; corner < triangle.size(); ++corner) {
    const std::uint32_t own = best_at(corners[corner], charts[model.second]).second;
    Vertex& vertex = triangle[corner] =
        mesh.vertices[charts[own] == charts[model.second] ? own : model.second];
    vertex.position = mesh.vertices[own].position;
    vertex.joints = mesh.vertices[own].joints;
    vertex.weights = mesh.vertices[own].weights;
    vertex.normal =
        glm::dot(mesh.vertices[own].normal, face) < least_agreement ? face : mesh.vertices[own].normal;
  }
  return triangle;
}

/// It has no triangles if so few cannot be reached.
Mesh simplified(const Mesh& mesh, std::size_t triangles, std::span<const ClipSet::JointMatrix> pose) {
  std::vector<glm::vec3> shape(mesh.vertices.size());
  std::ranges::transform(mesh.vertices, shape.begin(),
                         [&](const Vertex& vertex) { return vertex.posed(pose).position; });
  const Vertex& first = mesh.vertices.front();
  const std::array<meshopt_Stream, 3> alike{
      {{shape.data(), sizeof(glm::vec3), sizeof(glm::vec3)},
       {&first.paint, sizeof first.paint + sizeof first.uv, sizeof(Vertex)},
       {&first.material, sizeof first.material, sizeof(Vertex)}}};
  const Points seamed(mesh, shape, alike);
  const Points seamless(mesh, shape, std::span(alike).first(1));

  // Seams stay where they are, unless that costs much of the shape.
  constexpr float worth_of_seams = 2;
  Reduced best = reduce(mesh, seamed, triangles, false);
  if (seamless.places.size() < seamed.places.size()) {
    if (Reduced other = reduce(mesh, seamless, triangles, false); other.error * worth_of_seams < best.error)
      best = std::move(other);
  }
  if (best.error == infinity) best = reduce(mesh, seamless, triangles, true);
  if (best.error == infinity) return {};

  const Indices charts = charts_of(mesh, seamed);
  std::vector<Vertex> corners;
  for (std::size_t corner = 0; corner < best.corners.size(); corner += 3) {
    const std::span points(&best.corners[corner], 3);
    const auto at = [&](std::size_t one) {
      return glm::dvec3(mesh.vertices[best.points->first_vertex[points[one]]].position);
    };
    const glm::dvec3 across = glm::cross(at(1) - at(0), at(2) - at(0));
    if (glm::length(across) > 0)
      std::ranges::copy(triangle_between(points, glm::normalize(across), mesh, *best.points, charts),
                        std::back_inserter(corners));
  }
  if (corners.empty()) return {};

  Mesh level{{}, Indices(corners.size()), mesh.materials, mesh.clips, mesh.error + best.error};
  level.vertices.resize(meshopt_generateVertexRemap(level.indices.data(), nullptr, corners.size(),
                                                    corners.data(), corners.size(), sizeof(Vertex)));
  meshopt_remapVertexBuffer(level.vertices.data(), corners.data(), corners.size(), sizeof(Vertex),
                            level.indices.data());
  return level;
}

}  // namespace

Model with_simpler_levels(Mesh mesh) {
  std::vector<Mesh> levels{Model(std::move(mesh)).levels().front()};
  const std::vector<ClipSet::JointMatrix> pose = typical_pose(levels.front().clips);
  for (;;) {
    const std::size_t triangles = levels.back().indices.size() / 3 / reduction;
    if (triangles < fewest_triangles) break;
    Mesh level = simplified(levels.back(), triangles, pose);
    if (level.indices.empty()) break;
    levels.push_back(std::move(level));
  }
  return Model(std::move(levels));
}

}  // namespace muster
