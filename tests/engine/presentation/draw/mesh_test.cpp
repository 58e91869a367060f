#include <cmath>

#include <glm/ext/matrix_transform.hpp>
#include <gtest/gtest.h>

#include "muster/core/error.hpp"
#include "muster/draw/model.hpp"

#include "engine/presentation/draw/shapes.hpp"

namespace muster {
namespace {

using support::normals_face_outward;
using support::volume_of;

TEST(Mesh, ShapesAreClosedAndFaceOutward) {
  for (const auto& [mesh, volume] :
       {std::pair{box_mesh({1, 2, 3}), 6.F}, std::pair{sphere_mesh(1, 64), pi * 4 / 3},
        std::pair{capsule_mesh(1, 2, 64), pi * 10 / 3}, std::pair{cone_mesh(1, 0, 3, 64), pi},
        std::pair{cone_mesh(1, 1, 3, 64), pi * 3}}) {
    // Away from the origin, a hole would change the volume.
    EXPECT_NEAR(volume_of(Mesh().append(mesh, glm::vec3(5, 6, 7))), volume, volume / 100);
    EXPECT_TRUE(normals_face_outward(mesh));
  }
}

TEST(Mesh, AMirroredPartStillFacesOutward) {
  const Mesh mesh = Mesh().append(cone_mesh(1, 0, 1, 8), glm::scale(glm::mat4(1), {-3, 1, 1}));
  EXPECT_GT(volume_of(mesh), 0);
  EXPECT_TRUE(normals_face_outward(mesh));
}

TEST(Mesh, AFlattenedPartKeepsUnitNormals) {
  const Mesh mesh = Mesh().append(box_mesh(glm::vec3(1)), glm::scale(glm::mat4(1), {1, 0, 1}));
  for (const Vertex& vertex : mesh.vertices) EXPECT_NEAR(glm::length(vertex.normal), 1, 1e-5F);
}

TEST(Mesh, CanAppendAPaintedCopyOfItself) {
  Mesh mesh = box_mesh(glm::vec3(1));
  mesh.append(mesh, glm::vec3(2, 0, 0), Color::hex(0x123456));
  EXPECT_NEAR(volume_of(mesh), 2, 1e-4F);
  EXPECT_EQ(mesh.vertices.front().paint, unpainted);
  EXPECT_EQ(mesh.vertices.back().paint, Color::hex(0x123456));
}

TEST(Mesh, RoundShapesNeedThreeSides) {
  for (const int sides : {-9, 0, 2}) EXPECT_THROW(sphere_mesh(1, sides), Misuse);
}

TEST(Model, MeasuresItselfAndOrdersItsLevels) {
  const Model model = Model::with_levels([](int sides) { return capsule_mesh(0.5F, 1, sides); });
  EXPECT_NEAR(model.radius(), 0.5F, 1e-5F);
  EXPECT_NEAR(model.height(), 2, 1e-5F);
  EXPECT_GT(model.levels().front().indices.size(), model.levels().back().indices.size());
}

TEST(Model, RefusesBrokenMeshes) {
  EXPECT_THROW(Model{Mesh{}}, Misuse);
  EXPECT_THROW(Model{box_mesh({1, NAN, 1})}, Misuse);
  Mesh mesh = box_mesh(glm::vec3(1));
  mesh.indices.back() = 24;
  EXPECT_THROW(Model{mesh}, Misuse);
}

}  // namespace
}  // namespace muster
