#include "muster/draw/effects.hpp"

#include <gtest/gtest.h>

namespace muster {
namespace {

TEST(ParticleBursts, SpreadFadeAndEndAndTheOldestMakeRoom) {
  ParticleBursts bursts(2);
  for (const float x : {-100.F, 0.F, 0.F})
    bursts.add({.at = {x, 1, 0}, .count = 5, .seconds = 2, .spread = 3}, 10);
  DrawList list;
  bursts.draw(11, list);
  ASSERT_EQ(list.particles.size(), 10U);
  for (const Particle3D& particle : list.particles) {
    EXPECT_NEAR(length(Vec2{particle.at.x, particle.at.z}), 1.6, 1.4);
    EXPECT_GE(particle.at.y, particle.radius);
    EXPECT_LT(particle.color.a, 255);
  }
  list.clear();
  bursts.draw(12, list);
  EXPECT_TRUE(list.particles.empty());
}

TEST(PieceInFlight, FollowsItsArcAndPointsAlongIt) {
  const auto at = [](float part) { return piece_in_flight({1, 2, 3}, {-9, 0, 7}, 4, part, {}); };
  EXPECT_EQ(at(0.5F).at, glm::vec3(-4, 5, 5));
  for (const float part : {0.F, 0.3F, 0.9F}) {
    const glm::vec3 way = glm::normalize(at(part + 1e-3F).at - at(part).at);
    EXPECT_LT(glm::distance(at(part).turn * glm::vec3(0, 0, 1), way), 0.01F);
  }
}

}  // namespace
}  // namespace muster
