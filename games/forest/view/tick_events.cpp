// Turns what happened in a tick into effects, debris and sounds.
#include <fmt/core.h>

#include "forest/sim/bases.hpp"
#include "forest/sim/combat/healing.hpp"
#include "forest/sim/combat/projectiles.hpp"
#include "forest/view/forest_view.hpp"

namespace forest {
namespace {

// In a mass battle, only so many of a tick's events are shown.
constexpr std::size_t most_shown = 24;
constexpr std::size_t most_units_watched = 5000;

template <class Event>
std::span<const Event> some_of(EventLog events) {
  const std::span<const Event> all = events.of<Event>();
  return all.first(std::min(all.size(), most_shown));
}

glm::vec3 raised(Vec2 ground, float height) { return {ground.x, height, ground.y}; }

}  // namespace

void ForestView::show_combat_events(const World& world, EventLog events, double time) {
  using Kind = Effects::Kind;
  for (const Landed& landed : some_of<Landed>(events)) {
    const bool burst = landed.splash > 0;
    effects_.add({burst ? Kind::burst : Kind::spark,
                  raised(landed.at, chest_height(landed.layer) - (burst ? 1.F : 0)), landed.splash, time});
    if (burst) sounds_.cue(Cue::burst, landed.at);
  }
  for (const Healed& healed : some_of<Healed>(events)) {
    if (!world.alive(healed.who)) continue;
    const float height = unit_renderer_.unit_model(world.get<Unit>(healed.who).type).height();
    effects_.add({Kind::healing, raised(world.get<Position>(healed.who).at, height), 0, time});
  }
  for (const Died& died : some_of<Died>(events)) {
    sounds_.cue(Cue::death, died.at);
    if (!hud_state_.preferences.debris) continue;
    const UnitModel& unit_model = unit_renderer_.unit_model(died.type);
    Rig dropped = unit_model.rig();
    std::erase_if(dropped.parts, [](const Part& part) { return part.limb != Limb::gear; });
    debris_.burst({dropped, raised(died.at, unit_model.lift()), unit_model.look().size,
                   team_colors[died.team], Color::hex(unit_model.look().colour)},
                  time);
  }

  if (world.count<Unit>() > most_units_watched) return;
  world.each([&](Position position, Target target, Weapon weapon, Cooldown cooldown,
                 const Launcher* launcher) {
    if (cooldown.ticks_left != weapon.cooldown) return;
    sounds_.cue(launcher != nullptr ? Cue::shot : Cue::blow, position.at);
    const std::optional<Position> victim = world.find<Position>(target.who);
    if (launcher == nullptr && victim)
      effects_.add({Kind::spark, raised(victim->at, chest_height(layer_of(0, world.has<Flying>(target.who)))),
                    0, time});
  });
}

void ForestView::show_match_events(const World& world, double time) {
  const auto& match = world.singleton<Match>();
  if (std::exchange(last_tick_.waves, match.waves) != match.waves) sounds_.cue(Cue::wave);
  for (std::size_t number = 0; number < last_tick_.players.size(); ++number) {
    const Player& before = last_tick_.players[number];
    const Player& now = match.players[number];
    if (now.blasts < before.blasts) {
      effects_.add({Effects::Kind::blast, raised(base_place(layout_, now.team), 0),
                    layout_.play_area().size().y / 2, time});
      sounds_.cue(Cue::blast);
      notice_ = {fmt::format("{} set off a blast.", team_names[now.team]), false, 3};
    }
    if (hud_state_.player == number && now.bot == Bot::none && now.undo.size() != before.undo.size() &&
        match.ticks_to_wave != match.wave_ticks)
      sounds_.cue(now.gold > before.gold ? Cue::sell : Cue::buy);
  }
  last_tick_.players = match.players;

  if (!match.over) last_tick_.ended_at.reset();  // the inspector can undo the end
  if (!match.over || last_tick_.ended_at) return;
  last_tick_.ended_at = time;
  const bool lost =
      hud_state_.player && match.winner != static_cast<Side>(match.players[*hud_state_.player].team);
  sounds_.cue(lost ? Cue::defeat : Cue::victory);
  for (std::uint32_t team = 0; team < team_count; ++team) {
    if (base_health_share(world, team) == 0)
      debris_.burst({base_rig(), raised(base_place(layout_, team), 0), 1, team_colors[team], {}}, time);
  }
}

}  // namespace forest
