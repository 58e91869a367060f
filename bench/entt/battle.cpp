#include <array>

#include <entt/entity/registry.hpp>

#include "muster/core/time.hpp"

#include "bench/entt/grid.hpp"
#include "bench/entt/peer.hpp"

namespace bench {
namespace {

struct Position {
  Vec2 at;
};
struct Fighter {
  std::uint32_t team;
  float damage;
  float range;
  std::int32_t cooldown;
  std::int32_t ticks_left = 0;
  entt::entity target = entt::null;
};
struct Health {
  float left;
};

class Battle final : public Contestant {
 public:
  // A team's goal and speed are kept once, so the group has only three storages to step through.
  explicit Battle(const Start& start) {
    std::vector<entt::entity> entities(start.units.size());
    registry_.create(entities.begin(), entities.end());
    for (std::size_t row = 0; row < entities.size(); ++row) {
      const std::size_t number = start.unit_order.empty() ? row : start.unit_order[row];
      const Start::Unit& unit = start.units[number];
      registry_.emplace<Position>(entities[number], unit.at);
      registry_.emplace<Fighter>(entities[number], unit.team, unit.damage, unit.range, unit.cooldown);
      registry_.emplace<Health>(entities[number], unit.health);
      walks_[unit.team] = {unit.goal, unit.speed * muster::tick_seconds};
    }
  }

  // Two passes over the units, rather than one for each rule: that is the faster way on one thread.
  [[gnu::flatten]] void tick() override {
    for (Grid& grid : grids_) grid.clear();
    units_.each([&](entt::entity entity, Position& position, const Fighter& fighter, auto&) {
      march(position, fighter);
      grids_[fighter.team].add(position.at, entity);
    });
    for (Grid& grid : grids_) grid.sort();

    units_.each([&](const Position& position, Fighter& fighter, auto&) {
      aim(fighter, position.at);
      strike(fighter);
    });
    registry_.destroy(dead_.begin(), dead_.end());
    dead_.clear();
  }

  std::uint64_t outcome() const override {
    std::uint64_t sum = 0;
    units_.each([&](const Position& position, auto&, const Health& health) {
      sum += fingerprint({position.at.x, position.at.y, health.left});
    });
    return sum;
  }

 private:
  struct Walk {
    Vec2 goal;
    float step;
  };

  void march(Position& position, const Fighter& fighter) const {
    if (fighter.target != entt::null) return;
    const Walk walk = walks_[fighter.team];
    const Vec2 way = walk.goal - position.at;
    const float distance = length(way);
    if (distance > 0.05F) position.at += way * (muster::min(walk.step, distance) / distance);
  }

  void aim(Fighter& fighter, Vec2 here) const {
    float best = fighter.range * fighter.range;
    if (positions_.contains(fighter.target) &&
        distance_squared(positions_.get(fighter.target).at, here) <= best)
      return;
    entt::entity target = entt::null;
    grids_[1 - fighter.team].near(here, fighter.range, [&](const Grid::Point& enemy) {
      const float squared = distance_squared(enemy.at, here);
      if (squared > best || (squared == best && enemy.entity > target)) return;
      best = squared;
      target = enemy.entity;
    });
    fighter.target = target;
  }

  void strike(Fighter& fighter) {
    fighter.ticks_left = std::max(fighter.ticks_left - 1, 0);
    if (fighter.target == entt::null || fighter.ticks_left > 0) return;
    fighter.ticks_left = fighter.cooldown;
    float& health = healths_.get(fighter.target).left;
    if (health > 0 && health <= fighter.damage) dead_.push_back(fighter.target);
    health -= fighter.damage;
  }

  entt::registry registry_;
  decltype(registry_.group<Position, Fighter, Health>()) units_ =
      registry_.group<Position, Fighter, Health>();
  entt::storage_for_t<Position>& positions_ = registry_.storage<Position>();
  entt::storage_for_t<Health>& healths_ = registry_.storage<Health>();
  std::array<Walk, 2> walks_{};
  std::array<Grid, 2> grids_{Grid(4), Grid(4)};
  std::vector<entt::entity> dead_;
};

}  // namespace

std::unique_ptr<Contestant> entt_battle(const Start& start) { return std::make_unique<Battle>(start); }

}  // namespace bench
