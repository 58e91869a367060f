#include "wordfire/sim/lanes.hpp"

namespace wordfire {
namespace {

struct FallingEnemy {
  Vec2 at;
  Box room;
  float speed;

  float seconds_left() const {
    constexpr float crawl = 0.001F;
    return (defence_line - at.y) / max(speed, crawl);
  }
};

bool ever_meet(const FallingEnemy& a, const FallingEnemy& b) {
  const auto above = [](const FallingEnemy& upper, const FallingEnemy& lower, float seconds) {
    return upper.at.y + upper.room.high.y + upper.speed * seconds <=
           lower.at.y + lower.room.low.y + lower.speed * seconds;
  };
  if (a.at.x + a.room.high.x <= b.at.x + b.room.low.x || b.at.x + b.room.high.x <= a.at.x + a.room.low.x) {
    return false;
  }
  const float end = min(a.seconds_left(), b.seconds_left());
  return !(above(a, b, 0) && above(a, b, end)) && !(above(b, a, 0) && above(b, a, end));
}

}  // namespace

std::optional<Vec2> free_lane(const World& world, Box room, float speed, Random& random) {
  constexpr int tries = 16;
  constexpr float top_margin = 4;
  const float side_margin = min(room.high.x + 8, field_size.x / 2);
  for (int attempt = 0; attempt < tries; ++attempt) {
    const FallingEnemy newcomer{
        {random.between(side_margin, field_size.x - side_margin), top_margin - room.low.y}, room, speed};
    bool free = true;
    world.each([&](const Enemy& enemy, const Position& position, const Velocity& velocity) {
      free = free && !ever_meet(newcomer, {position.at, enemy.room, velocity.value.y});
    });
    if (free) return newcomer.at;
  }
  return std::nullopt;
}

}  // namespace wordfire
