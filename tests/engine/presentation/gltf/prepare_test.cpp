#include <gtest/gtest.h>

#include "muster/core/error.hpp"
#include "muster/gltf/gltf.hpp"

#include "engine/presentation/draw/shapes.hpp"

namespace muster {
namespace {

TEST(Fitted, CentresAMeshAndStandsItOnTheGround) {
  const Mesh mesh = fitted(Mesh().append(box_mesh({10, 40, 20}), glm::vec3(100, -70, 3)), 2);
  const Mesh expected = box_mesh({0.5F, 2, 1});
  for (std::size_t index = 0; index < expected.vertices.size(); ++index) {
    EXPECT_LT(glm::distance(mesh.vertices.at(index).position, expected.vertices[index].position), 1e-5F);
  }
}

TEST(Fitted, MakesAFlatMeshThatWideAndRefusesAnEmptyOne) {
  EXPECT_NEAR(Model(fitted(box_mesh({80, 0, 60}), 8)).radius(), 5, 1e-5F);
  EXPECT_THROW(fitted({}, 1), Misuse);
}

TEST(SimplerLevels, KeepTheShapeAndPaintWithFewerTriangles) {
  const Mesh ball = Mesh().append(sphere_mesh(1, 128), glm::vec3(0), Color::hex(0x123456));
  const Model model = with_simpler_levels(ball);
  EXPECT_EQ(model.levels().front().indices, ball.indices);
  EXPECT_LT(model.levels().back().indices.size(), 3U * 200);
  for (std::size_t index = 1; index < model.levels().size(); ++index) {
    const Mesh& level = model.levels()[index];
    EXPECT_LE(level.indices.size() * 3, model.levels()[index - 1].indices.size());
    EXPECT_NEAR(support::volume_of(level) / support::volume_of(ball), 1, 0.25F);
    EXPECT_TRUE(support::normals_face_outward(level));
    EXPECT_EQ(level.vertices.back().paint, Color::hex(0x123456));
  }
}

TEST(SimplerLevels, KeepTheSkinAndDoNotJoinPartsThatMoveApart) {
  Mesh pair = support::sliding(sphere_mesh(1, 48), {{"up", {0, 10, 0}}});
  pair.append(sphere_mesh(1, 48), glm::vec3(0));
  const Model model = with_simpler_levels(pair);
  ASSERT_GT(model.levels().size(), 2U);
  for (const Mesh& level : model.levels()) {
    const Mesh apart = level.posed({.clip = 0, .once = true, .seconds = 1});
    EXPECT_NEAR(apart.bounds()[1].y, 12, 0.3);
    EXPECT_NEAR(support::volume_of(apart) / support::volume_of(pair), 1, 0.35F);
    for (std::size_t corner = 0; corner < level.indices.size(); ++corner)
      ASSERT_EQ(level.vertices[level.indices[corner]].joints,
                level.vertices[level.indices[corner / 3 * 3]].joints);
  }
}

TEST(SimplerLevels, ALightMeshNeedsNoneAndABrokenOneIsRefused) {
  EXPECT_EQ(with_simpler_levels(box_mesh(glm::vec3(1))).levels().size(), 1U);
  EXPECT_THROW(with_simpler_levels({{}, std::vector<std::uint32_t>(900)}), Misuse);
}

}  // namespace
}  // namespace muster
