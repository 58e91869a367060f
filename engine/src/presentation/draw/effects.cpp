#include "muster/draw/effects.hpp"

#include <cmath>

#include <glm/ext/matrix_transform.hpp>

#include "muster/core/random.hpp"

namespace muster {

void ParticleBursts::add(const ParticleBurst& burst, double time) {
  bursts_.push_back({burst, time, added_++});
  if (bursts_.size() > most_) bursts_.pop_front();
}

void ParticleBursts::draw(double time, DrawList& list) {
  const auto age_of = [time](const Started& started) {
    return max(static_cast<float>(time - started.time), 0);
  };
  std::erase_if(bursts_, [&](const Started& started) { return !(age_of(started) < started.burst.seconds); });
  for (const Started& started : bursts_) {
    const ParticleBurst& burst = started.burst;
    const float age = age_of(started);
    const float part = age / burst.seconds;
    const float radius = burst.radius * (1 + (burst.growth - 1) * part);
    const Color color = burst.color.with_alpha(
        static_cast<std::uint8_t>(static_cast<float>(burst.color.a) * (1 - part * part)));
    Random random(started.number, 0, 0, 0);
    for (int number = 0; number < burst.count; ++number) {
      const Vec2 way = random.direction();
      const Vec2 out = way * (random.between(0.3F, 1) * burst.spread * part * (2 - part));
      const float height =
          burst.at.y + (random.between(0.3F, 1) * burst.rise - burst.gravity * age / 2) * age;
      list.particles.push_back(
          {{burst.at.x + out.x, max(height, radius), burst.at.z + out.y}, radius, color});
    }
  }
}

Mesh arrow_mesh(float length) {
  const glm::mat4 along = glm::scale(glm::rotate(glm::mat4(1), pi / 2, {1, 0, 0}), glm::vec3(length));
  return Mesh()
      .append(cone_mesh(0.06F, 0, 1, 3), glm::translate(along, {0, -0.5F, 0}))
      .append(cone_mesh(0.1F, 0, 0.3F, 3), glm::translate(along, {0, 0.2F, 0}), Color::hex(0xe4e9ee));
}

Piece piece_in_flight(glm::vec3 from, glm::vec3 to, float lift, float part, Color color) {
  const glm::vec3 way = to - from;
  const float climb = std::atan2(way.y + 4 * lift * (1 - 2 * part), std::hypot(way.x, way.z));
  return {.at = from + way * part + glm::vec3(0, 4 * lift * part * (1 - part), 0),
          .turn = glm::quat(glm::vec3(-climb, std::atan2(way.x, way.z), 0)),
          .color = color};
}

}  // namespace muster
