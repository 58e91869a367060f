#include <entt/entity/registry.hpp>

#include "muster/core/time.hpp"

#include "bench/entt/grid.hpp"
#include "bench/entt/peer.hpp"

namespace bench {
namespace {

struct Position {
  Vec2 at;
};
struct Heading {
  Vec2 direction;
};
struct Speed {
  float value;
};

class Pills final : public Contestant {
 public:
  Pills(const Start& start, muster::Executor& executor)
      : bounds_(start.bounds),
        diameter_(2 * start.radius),
        collisions_(start.collisions),
        executor_(&executor),
        grid_(static_cast<float>(start.pills.size()) > bounds_.size().x * bounds_.size().y ? 0.5F : 2) {
    for (const Start::Pill& pill : start.pills) {
      const entt::entity entity = registry_.create();
      registry_.emplace<Position>(entity, pill.at);
      registry_.emplace<Heading>(entity, pill.direction);
      registry_.emplace<Speed>(entity, pill.speed);
    }
  }

  [[gnu::flatten]] void tick() override {
    pills_.each([bounds = bounds_](Position& position, Heading& heading, const Speed& speed) {
      Vec2& direction = heading.direction;
      if (length_squared(direction) < 0.0001F) direction = {1, 0};
      const Vec2 next = position.at + direction * (speed.value * muster::tick_seconds);
      position.at = next;
      if (bounds.contains(next)) return;
      position.at = clamp(next, bounds);
      if (position.at.x != next.x) direction.x = -direction.x;
      if (position.at.y != next.y) direction.y = -direction.y;
    });
    if (!collisions_) return;

    grid_.clear();
    pills_.each(
        [&](entt::entity entity, const Position& position, auto&, auto&) { grid_.add(position.at, entity); });
    grid_.sort();
    executor_->run(touching_.size(), [&](std::size_t part) { collide(part); });
  }

  std::uint64_t outcome() const override {
    std::uint64_t sum = 0;
    pills_.each([&](const Position& position, const Heading& heading, auto&) {
      sum += fingerprint({position.at.x, position.at.y, heading.direction.x, heading.direction.y});
    });
    return sum;
  }

 private:
  struct alignas(128) Scratch {
    std::vector<Grid::Point> points;
  };

  [[gnu::flatten]] void collide(std::size_t part) {
    std::vector<Grid::Point>& touching = touching_[part].points;
    // An owning group keeps its components in the same order, so a position in one is a position in all.
    const auto positions = pills_.storage<Position>()->rbegin();
    const auto headings = pills_.storage<Heading>()->rbegin();
    const auto share = [&](std::size_t parts) {
      return static_cast<std::ptrdiff_t>(pills_.size() * parts / touching_.size());
    };
    for (std::ptrdiff_t pill = share(part), end = share(part + 1); pill < end; ++pill) {
      const Vec2 here = positions[pill].at;
      Vec2& direction = headings[pill].direction;
      touching.clear();
      grid_.near(here, diameter_, [&](const Grid::Point& other) {
        const float squared = distance_squared(here, other.at);
        if (squared > 0.0001F && squared < diameter_ * diameter_) touching.push_back(other);
      });
      if (touching.size() > 1) std::ranges::sort(touching, {}, &Grid::Point::entity);
      for (const Grid::Point& other : touching) {
        const Vec2 normal = normalised(here - other.at);
        direction -= normal * (2 * dot(direction, normal));
      }
    }
  }

  entt::registry registry_;
  decltype(registry_.group<Position, Heading, Speed>()) pills_ = registry_.group<Position, Heading, Speed>();
  Box bounds_;
  float diameter_;
  bool collisions_;
  muster::Executor* executor_;
  Grid grid_;
  std::vector<Scratch> touching_ = std::vector<Scratch>(executor_->threads());
};

}  // namespace

std::unique_ptr<Contestant> entt_pills(const Start& start, muster::Executor& executor) {
  return std::make_unique<Pills>(start, executor);
}

}  // namespace bench
