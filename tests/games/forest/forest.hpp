// Matches of Happy Forest for tests.
#pragma once

#include "forest/sim/commands.hpp"
#include "forest/sim/scene.hpp"
#include "support/errors.hpp"
#include "support/played.hpp"

namespace forest {

inline constexpr int wave_ticks = 2400;

class PlayedForest : public support::Played<ForestScene> {
 public:
  using Played::Played;

  const Match& match() const { return world().singleton<Match>(); }
  const Player& player(std::size_t number) const { return match().players.at(number); }

  /// Runs one tick with this command, and returns why it was refused, if it was.
  template <class Command>
  std::string attempt(const Command& command) {
    const std::size_t before = game.rejections().size();
    game.send(command);
    run(1);
    return game.rejections().size() > before ? game.rejections().back().reason : "";
  }

  void run_to_wave() { run(match().ticks_to_wave); }

  /// A team's units, by ascending index.
  std::vector<Entity> units(std::uint32_t team) const {
    std::vector<Entity> found = entities_by_index<Unit>(world());
    std::erase_if(found, [&](Entity unit) { return world().get<Team>(unit).number != team; });
    return found;
  }
};

/// The full game between two people with gold to spare. Its settings are those that the first release
/// printed, so that a change of balance leaves the tests of the rules alone.
inline SettingSources two_people(std::initializer_list<std::string> more = {}) {
  SettingSources sources{
      .config_file = MUSTER_FIXTURES "/format-1/forest.toml",
      .assignments = {"match.bots=['none', 'none']", "economy.start_gold=1000", "waves.weariness=0"}};
  sources.assignments.insert(sources.assignments.end(), more);
  return sources;
}

}  // namespace forest
