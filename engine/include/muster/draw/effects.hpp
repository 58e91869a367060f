// Ready-made effects for a fight: bursts of particles, and arrows in flight. Times are in seconds, such as
// those of `Frame::seconds`.
#pragma once

#include <deque>

#include "muster/draw/draw_list.hpp"

namespace muster {

/// Particles that fly out from a point, fall, and fade.
struct ParticleBurst {
  glm::vec3 at{0};
  Color color = Color::hex(0xffffff);
  int count = 8;
  float seconds = 0.5F;
  float radius = 0.15F;  ///< Of each particle.
  float growth = 1;      ///< What its radius is multiplied by, at the end.
  float spread = 1;      ///< How far the fastest gets along the ground.
  float rise = 2;        ///< The upward speed of the fastest.
  float gravity = 10;
};

/// The bursts that are under way.
class ParticleBursts {
 public:
  /// Beyond `most` bursts, the oldest go.
  explicit ParticleBursts(std::size_t most = 500) : most_(most) {}

  void add(const ParticleBurst& burst, double time);

  /// Adds the particles as they are at that time, and forgets those that have faded.
  void draw(double time, DrawList& list);

  void clear() { bursts_.clear(); }

 private:
  struct Started {
    ParticleBurst burst;
    double time;
    std::uint64_t number;
  };

  std::size_t most_;
  std::uint64_t added_ = 0;
  std::deque<Started> bursts_;
};

/// An arrow of that length around the origin, which points along +z. Its shaft is unpainted.
Mesh arrow_mesh(float length);

/// A piece that is `part` of the way along an arc, with its +z along the arc. The arc's middle is `lift`
/// above the straight line.
Piece piece_in_flight(glm::vec3 from, glm::vec3 to, float lift, float part, Color color);

}  // namespace muster
