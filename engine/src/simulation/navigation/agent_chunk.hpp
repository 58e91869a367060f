// One chunk's agents in one tick: the fields that they follow, the walls that they meet, and when they are
// there.
#pragma once

#include "simulation/navigation/field_planner.hpp"
#include "simulation/navigation/kernels.hpp"

namespace muster::detail {

/// What all chunks share in a tick. The arrays are by the bodies' numbers.
struct CrowdTick {
  const NavPlaces& places;
  const NavGrid* grid;
  ClearanceMaps& maps;
  const FlowFields& flow_fields;
  BodyGrid& bodies;
  const NavKernels& kernels;
  StepRules rules;
  Steer* steers;
  std::uint8_t* news;
};

/// Its functions are called in their order here, each for all chunks before the next.
class alignas(cache_line) AgentChunk {
 public:
  /// Its bodies get numbers from `first`. Returns the first that is left for the next chunk.
  std::size_t take(const Rows& rows, std::size_t first);

  void survey(const CrowdTick& tick);
  const BodyExtent& extent() const { return extent_; }

  /// Fills in its bodies. `block` is its number among the chunks.
  void choose_ways(const CrowdTick& tick, std::size_t block);

  void move(const CrowdTick& tick);
  void report_followers(FieldPlanner& planner) const;

 private:
  /// Agents of this chunk with one goal, size and way of travel.
  struct Party {
    NavGoal goal;
    std::uint8_t size = 1;
    Travel travel = Travel::walk;
    bool follows_field = false;
    GroundSource ground = {};
    const FlowField* field = nullptr;
    std::uint32_t arrival = 0;  // what NavAgent::arrival is once they are there
    Followers followers = {};

    GridCell cell_at(Vec2 point) const {
      return cell_under(
          clamp(ground.frame.to_map(point), {{-1, -1}, {NavGrid::longest_side, NavGrid::longest_side}}));
    }
  };

  Vec2 place_of(std::size_t row) const { return {own_.x[row], own_.y[row]}; }
  std::uint16_t party_of(const CrowdTick& tick, const NavAgent& agent);
  void read_ground(const CrowdTick& tick, Party& party, std::size_t first, std::size_t end);
  void leave_wall(const CrowdTick& tick, const Party& party, std::size_t row);
  void run_on(const CrowdTick& tick, const NavAgent& agent, std::size_t row);
  bool is_near_enough(const AgentColumns& agents, std::size_t row, bool touches_arrived) const;

  Rows rows_;
  std::size_t first_ = 0;
  BodyExtent extent_;
  std::vector<Party> parties_;
  std::array<std::uint16_t, 256> party_by_hash_{};
  AgentArray<std::uint8_t> run_ends_{};
  AgentArray<std::uint16_t> party_{};
  AgentRows own_{};
};

}  // namespace muster::detail
