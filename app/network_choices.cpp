#include "app/network_choices.hpp"

#include "forest/sim/scene.hpp"
#include "sandbox/sim/siege/state.hpp"

namespace app {

using namespace muster;

NetworkChoices::NetworkChoices() {
  forest::ForestScene scene;
  configure(scene, {});
  maps_ = scene.setup().maps;
  map_ = battle::find_id(maps_, scene.setup().map);
}

void NetworkChoices::show(const Frame& frame, Ui& ui) {
  const auto step = [&](std::string_view caption, std::size_t& index, std::size_t count,
                        std::string_view value) {
    index = (index + count + ui.stepper(frame.translate(caption), value, {.text_size = 16, .height = 32})) %
            count;
  };
  ui.column({.height = 146, .gap = 6}, [&] {
    const bool siege = is_siege();
    step("Game, the same for all", game_, 2, siege ? "Siege" : "Happy Forest");
    if (siege) {
      step("Defenders", defenders_, sandbox::most_defenders, std::to_string(defenders_ + 1));
      step("Level", level_, sandbox::siege_level_names.size(), sandbox::siege_level_names.at(level_));
      return;
    }
    step("Players a team", team_size_, forest::most_players / battle::team_count,
         std::to_string(team_size_ + 1));
    step("Map", map_, maps_.size(), maps_[map_].name);
    std::size_t level = bots_ - 1;
    step("Computer", level, forest::bot_names.size() - 1, forest::bot_names.at(bots_));
    bots_ = level + 1;
  });
}

Launch NetworkChoices::launch() const {
  if (is_siege()) {
    return {"skirmish",
            {.preset = "siege",
             .assignments = {"siege.players=" + std::to_string(defenders_ + 1),
                             "siege.level=" + in_quotes(sandbox::siege_level_names.at(level_))}}};
  }
  return {"forest",
          {.assignments = {"match.players=" + std::to_string(team_size_ + 1), "match.bots=['none']",
                           "match.other_bots=" + in_quotes(forest::bot_names.at(bots_)),
                           "match.map=" + in_quotes(maps_[map_].id)}}};
}

}  // namespace app
