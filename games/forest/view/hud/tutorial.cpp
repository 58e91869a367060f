#include "forest/view/hud/tutorial.hpp"

#include <fmt/core.h>

#include "forest/sim/unlocks.hpp"
#include "forest/view/hud/wording.hpp"

namespace forest {
namespace {

constexpr std::string_view taught_key = "forest.taught";
constexpr std::size_t lesson_count = static_cast<std::size_t>(Lesson::reinforce) + 1;

const Player& pupil(const Hud& hud) { return hud.match.players[hud.state.player.value_or(0)]; }

std::optional<std::size_t> first_type_with(const Hud& hud, Trait trait) {
  for (std::size_t type = 0; type < hud.rules.units.size(); ++type) {
    if (has_trait(hud.rules.units[type], trait) && is_unlocked(hud.rules, pupil(hud), type)) return type;
  }
  return {};
}

// A lesson that cannot be done, with these rules or this gold, counts as done.
bool has_bought(const Hud& hud, Trait trait, std::ptrdiff_t cells) {
  const std::optional<std::size_t> type = first_type_with(hud, trait);
  const Player& player = pupil(hud);
  return !type || std::ranges::count(player.cells, *type) >= cells ||
         std::ranges::count(player.cells, empty_cell) == 0 || player.gold < hud.rules.units[*type].basic.cost;
}

bool has_just_moved(const Player& player) {
  return !player.undo.empty() && player.undo.back().paid == 0 && player.undo.back().levels == player.levels;
}

bool is_done(const Hud& hud, Lesson lesson) {
  const Player& player = pupil(hud);
  const std::uint32_t waves = hud.match.waves;
  switch (lesson) {
    case Lesson::front: return has_bought(hud, Trait::melee, 3);
    case Lesson::back: return has_bought(hud, Trait::ranged, 2);
    case Lesson::drag: return has_just_moved(player) || player.cells.size() == 1 || waves > 0;
    case Lesson::hurry: return waves > 0;
    case Lesson::study: return waves > 2 || (waves > 0 && hud.pointed_enemy());
    case Lesson::answer:
      return waves > 2 || (beckons(hud, lesson) && !player.undo.empty() &&
                           player.gold < hud.rules.economy.wave_income / 2);
    case Lesson::report: return waves > 3 || hud.state.dialog == Dialog::report;
    case Lesson::tier: return tier_of(hud.rules, player) > 1 || !next_tier_upgrade(hud.rules, player);
    case Lesson::reinforce:
      return std::ranges::max(player.squads) > 1 || (beckons(hud, lesson) && tier_of(hud.rules, player) == 1);
  }
  return true;
}

}  // namespace

void begin_tutorial(const Frame& frame, const Setup& setup, HudState& state) {
  const auto& match = frame.world.singleton<Match>();
  if (state.preferences.hints && frame.party == nullptr && setup.attackable_bases && match.waves == 0 &&
      !frame.replaying && std::ranges::count(match.players, Bot::none, &Player::bot) == 1 &&
      frame.shell->remembered(taught_key).empty())
    state.lesson = 0;
}

void advance_tutorial(Hud& hud) {
  HudState& state = hud.state;
  if (!state.lesson || hud.frame.replaying) return;
  for (std::size_t lesson = 0; lesson < lesson_count; ++lesson) {
    if (is_done(hud, static_cast<Lesson>(lesson))) state.lessons_done |= 1U << lesson;
  }
  state.lesson = std::countr_one(state.lessons_done);
  if (state.lesson == lesson_count || hud.match.over) end_tutorial(hud.frame, state);
}

void end_tutorial(const Frame& frame, HudState& state) {
  state.lesson.reset();
  frame.shell->remember(taught_key, "yes");
}

void forget_tutorial(const Frame& frame) { frame.shell->remember(taught_key, ""); }
bool was_taught(const Frame& frame) { return !frame.shell->remembered(taught_key).empty(); }

bool holds_the_clock(const HudState& state) {
  return state.lesson && *state.lesson < static_cast<std::size_t>(Lesson::hurry);
}

bool beckons(const Hud& hud, Lesson lesson) {
  const std::uint32_t first_wave = lesson == Lesson::report ? 2 : lesson == Lesson::tier ? 3 : 0;
  return hud.state.lesson == static_cast<std::size_t>(lesson) && hud.match.waves >= first_wave &&
         !hud.frame.replaying && boon_offer(hud.frame.world, pupil(hud)).empty();
}

std::optional<std::int32_t> beckoned_row(const Hud& hud) {
  if (beckoned_type(hud) != hud.state.type) return {};
  return beckons(hud, Lesson::front) ? 0 : hud.match.grid.rows / 2;
}

std::optional<std::size_t> beckoned_type(const Hud& hud) {
  if (beckons(hud, Lesson::front)) return first_type_with(hud, Trait::melee);
  return beckons(hud, Lesson::back) ? first_type_with(hud, Trait::ranged) : std::nullopt;
}

std::string lesson_text(const Hud& hud) {
  if (!hud.state.lesson || !beckons(hud, static_cast<Lesson>(*hud.state.lesson))) return "";
  const Input& input = hud.frame.input;
  const std::string_view card = hud.name_of(beckoned_type(hud).value_or(0));
  switch (static_cast<Lesson>(*hud.state.lesson)) {
    case Lesson::front:
      return fmt::format(
          "Your army fights by itself, and must fell the enemy's tree. With the {} card chosen below, click "
          "three cells at the front of your grid.",
          card);
    case Lesson::back:
      return fmt::format("Now click the {} card, and place two in the marked row, behind them.", card);
    case Lesson::drag:
      return fmt::format(
          "Drag a unit to another cell. {}{} undoes any step until the wave leaves.",
          hud.layout.roads().size() > 1 ? "Those above the blue line take the upper way. " : "",
          input.name_of(actions::undo));
    case Lesson::hurry:
      return fmt::format(
          "Every {} seconds a copy of your grid marches out, and you get gold, more as the match goes on. "
          "Spend the rest now. {} "
          "hurries the clock.",
          hud.match.wave_ticks / ticks_per_second, input.name_of(actions::next_speed));
    case Lesson::study: return "The enemy's grid is on the other side. Point at one of its units.";
    case Lesson::answer:
      return "While you point at an enemy, ▲ marks the cards that beat it. Spend your gold on those.";
    case Lesson::report: return "How did the last wave go? Open the Report, at the top right.";
    case Lesson::tier: {
      const std::optional<std::size_t> tier = next_tier_upgrade(hud.rules, pupil(hud));
      return tier ? fmt::format("Buy the {}. It unlocks stronger units, and lets each cell hold more.",
                                title_of(hud.rules.upgrades[*tier]))
                  : "";
    }
    case Lesson::reinforce:
      return "When you have the gold, click a unit on your grid to double it. That is the last lesson.";
  }
  return "";
}

}  // namespace forest
