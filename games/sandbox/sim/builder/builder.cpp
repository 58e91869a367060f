#include "sandbox/sim/builder/builder.hpp"

#include "muster/navigation/flow_fields.hpp"

#include "battle/sim/strike.hpp"
#include "sandbox/sim/skirmish/tactics.hpp"

namespace sandbox {
namespace {

Choice layout_choice() { return {{layout_names.begin(), layout_names.end()}}; }

/// Takes the units away, and makes the field and its walls those of the plan.
void show_plan(World& world) {
  auto& battle = world.singleton<BuiltBattle>();
  battle.phase = BattlePhase::painting;
  battle.winner = team_count;
  NavGrid ground = NavGrid::open(battle.plan.width, battle.plan.height);
  std::ranges::transform(battle.plan.cells, ground.cells.begin(), [](PlanCell cell) {
    if (cell == PlanCell::fence) return barrier(highest_nav_cost);
    return cell == PlanCell::wall ? NavCell::wall : open_ground();
  });
  world.set_singleton(Field{ground.area()});
  world.set_singleton(std::move(ground));
  world.destroy(entities_by_index<Unit>(world));
  world.remove_singleton<FlowFields>();
  world.remove_singleton<Fighting>();
}

void keep_for_undo(BuiltBattle& battle) {
  if (battle.undo.size() == BuiltBattle::most_undone) battle.undo.erase(battle.undo.begin());
  battle.undo.push_back(battle.plan);
}

Refusal paint(World& world, const Paint& command, std::span<const TroopType> types) {
  auto& battle = world.singleton<BuiltBattle>();
  if (battle.phase != BattlePhase::painting) return "the battle has begun";
  if (!command.from) keep_for_undo(battle);
  const std::array contents{unit_cell(command.type, command.team), PlanCell::wall, PlanCell::fence,
                            PlanCell::empty};
  const NavGrid& ground = world.singleton<NavGrid>();
  const Vec2 from = command.from.value_or(command.at);
  const Box reach = Box{min(from, command.at), max(from, command.at)}.grown(command.radius + 1);
  overlap(GridBox{ground.cell_at(reach.low), ground.cell_at(reach.high)}.grown(1), battle.plan.bounds())
      .each([&](GridCell cell) {
        if (distance_to_line(std::array{from, command.at}, ground.centre_of(cell)) > command.radius) return;
        // An army flows round what has been built.
        const bool is_built =
            battle.plan.at(cell) == PlanCell::wall || battle.plan.at(cell) == PlanCell::fence;
        if (command.with != Paint::With::units || !is_built)
          paint_cell(battle.plan, cell, contents.at(static_cast<std::size_t>(command.with)), types);
      });
  show_plan(world);
  return {};
}

Refusal undo(World& world, const UndoPainting& /*command*/, Random /*random*/) {
  auto& battle = world.singleton<BuiltBattle>();
  if (battle.phase != BattlePhase::painting) return "the battle has begun";
  if (battle.undo.empty()) return "there is nothing to undo";
  battle.plan = std::move(battle.undo.back());
  battle.undo.pop_back();
  show_plan(world);
  return {};
}

Refusal start(World& world, const StartBattle& /*command*/, Random random) {
  constexpr Box shift{{-0.1F, -0.1F}, {0.1F, 0.1F}};
  auto& battle = world.singleton<BuiltBattle>();
  std::array<bool, team_count> has_army{};
  battle.plan.each_unit(
      [&](Vec2 /*at*/, std::uint32_t /*type*/, std::uint32_t team) { has_army[team] = true; });
  if (!has_army[0] || !has_army[1])
    return "paint an army for " + std::string(team_names[has_army[0] ? 1 : 0]) + " first";
  show_plan(world);
  battle.plan.each_unit([&](Vec2 at, std::uint32_t type, std::uint32_t team) {
    const Entity unit = spawn_unit(world, type, team, at + random.inside(shift));
    // Or all would strike in the same tick.
    world.set(unit, Cooldown{static_cast<std::int32_t>(
                        random.below(static_cast<std::uint32_t>(world.get<Weapon>(unit).cooldown)))});
  });
  battle.phase = BattlePhase::fighting;
  battle.began = battle.last_active = world.singleton<Clock>().tick;
  world.set_singleton(Fighting{});
  return {};
}

/// It comes after `obey`, whose goal it overrides.
void hunt(NavAgent& agent, Stance stance, Target target, Team team) {
  if (stance.mode == OrderMode::hunt && !target.who)
    agent.goal = NavGoal::nearest(static_cast<std::uint16_t>(1 - team.number));
}

/// A battle ends when an army is gone, or when for a while neither has struck or got anywhere.
void judge_battle(World& world) {
  constexpr std::uint64_t patience = std::uint64_t{12} * ticks_per_second;
  constexpr float a_march = 1.5F;
  auto& battle = world.singleton<BuiltBattle>();
  std::array<Vec2, team_count> sums{};
  std::array<float, team_count> living{};
  bool strikes = false;
  world.each([&](Position position, Team team, Target target, Weapon weapon) {
    sums[team.number] += position.at;
    ++living[team.number];
    strikes = strikes || (target.who && weapon.damage > 0);
  });
  const std::uint64_t tick = world.singleton<Clock>().tick;
  const std::array middles{sums[0] / max(living[0], 1), sums[1] / max(living[1], 1)};
  if (strikes || length(middles[0] - battle.middles[0]) + length(middles[1] - battle.middles[1]) > a_march) {
    battle.middles = middles;
    battle.last_active = tick;
  }
  const bool both_live = living[0] > 0 && living[1] > 0;
  if (both_live && tick - battle.last_active < patience) return;
  battle.phase = both_live ? BattlePhase::stalemate : BattlePhase::won;
  if (!both_live && living[0] + living[1] > 0) battle.winner = living[0] > 0 ? 0 : 1;
  battle.ended = tick;
  world.remove_singleton<Fighting>();
  world.each([](Target& target) { target.who = {}; });
}

}  // namespace

void describe(Form& form, BuilderSettings& settings) {
  form.field("builder.on", settings.on, Flag{},
             "Whether this is the battle builder. `--preset builder` has its unit types.");
  form.field("builder.layout", settings.layout, layout_choice(), "The ready-made battle that it opens with.");
}

void begin_builder(World& world, const BuilderSettings& settings, std::span<const TroopType> types) {
  for (const auto& prefabs : world.singleton<Roster>().prefabs) {
    for (std::uint32_t team = 0; team < team_count; ++team) {
      world.set(prefabs[team], Stance{OrderMode::hunt});
      world.set(prefabs[team], NavTarget{static_cast<std::uint16_t>(team)});
      NavAgent body = world.get<NavAgent>(prefabs[team]);
      body.goal = NavGoal::rest();
      body.enemy_gap = 0.8F * world.get<Weapon>(prefabs[team]).range;
      world.set(prefabs[team], body);
    }
  }
  world.set_singleton(BuiltBattle{ready_made_plan(settings.layout, types)});
  show_plan(world);
}

void add_builder_commands(CommandTable& table, std::span<const TroopType> types) {
  Choice ids;
  for (const TroopType& type : types) ids.names.push_back(id_of(type));
  table.add<Paint>(
      "Before a fight: paints a round spot, or a stroke.",
      [ids](Form& form, Paint& command) {
        form.field("with", command.with, Choice{{"units", "wall", "fence", "nothing"}},
                   "A fence stops walkers, and a wall shots too.");
        form.field("team", command.team, Whole{0, team_count - 1}, "Of the units.");
        form.field("unit", command.type, ids, "The id of their type.");
        form.required("at", command.at, Pair{coordinate}, "Where, as [x, z].");
        form.field("from", command.from, Maybe{Pair{coordinate}},
                   "Where the stroke has come from. It is undone with the last spot.");
        form.field("radius", command.radius, Number{0.5, 1000}, "Of the brush.");
      },
      [types](World& world, const Paint& command, Random /*random*/) {
        return paint(world, command, types);
      });
  table.add<UseLayout>(
      "Replaces the field with a ready-made battle.",
      [](Form& form, UseLayout& command) {
        form.required("name", command.layout, layout_choice(), "Which.");
      },
      [types](World& world, const UseLayout& command, Random /*random*/) -> Refusal {
        auto& battle = world.singleton<BuiltBattle>();
        keep_for_undo(battle);
        battle.plan = ready_made_plan(command.layout, types);
        show_plan(world);
        return {};
      });
  table.add<UndoPainting>(
      "Takes back the last stroke or layout.", [](Form& /*form*/, UndoPainting& /*command*/) {}, undo);
  table.add<StartBattle>(
      "Starts the painted battle, or starts it again.", [](Form& /*form*/, StartBattle& /*command*/) {},
      start);
  table.add<EditBattle>(
      "Ends the fight, and goes back to painting.", [](Form& /*form*/, EditBattle& /*command*/) {},
      [](World& world, const EditBattle& /*command*/, Random /*random*/) -> Refusal {
        show_plan(world);
        return {};
      });
}

void add_builder_systems(Schedule& schedule) {
  schedule.add<keep_in_spatial_order<&Position::at, With<Unit>>>("spatial_order")
      .every(4)
      .while_exists<Fighting>();
  schedule.add<navigate<&Position::at>>("navigate").while_exists<Fighting>();
  schedule.add<index_units>("index_units").while_exists<Fighting>();
  schedule.add<aim>("aim").while_exists<Fighting>();
  schedule.add<aim_past_walls>("aim_past_walls").while_exists<Fighting>();
  schedule.add<obey>("obey").while_exists<Fighting>();
  schedule.add<hunt>("hunt").while_exists<Fighting>();
  schedule.add<close_in_among_walls>("close_in_among_walls").while_exists<Fighting>();
  schedule.add<strike>("strike");
  schedule.add<suffer>("suffer");
  schedule.add<die>("die");
  schedule.add<judge_battle>("judge_battle").every(30).while_exists<Fighting>();
}

void examine_builder(StateCheck& state, std::size_t types) {
  const auto& battle = state.singleton<BuiltBattle>();
  const auto is_sound = [types](const Plan& plan) {
    const auto is_known = [types](PlanCell cell) {
      return cell < PlanCell::first_unit || type_in(cell) < types;
    };
    return plan.width > 0 && plan.height > 0 && std::max(plan.width, plan.height) <= NavGrid::longest_side &&
           plan.cells.size() == plan.bounds().count() && std::ranges::all_of(plan.cells, is_known);
  };
  StateCheck::require(is_sound(battle.plan) && battle.undo.size() <= BuiltBattle::most_undone &&
                          std::ranges::all_of(battle.undo, is_sound),
                      "a plan is not sound");
  StateCheck::require(
      battle.phase <= BattlePhase::stalemate && battle.winner <= team_count &&
          (state.optional_singleton<Fighting>() != nullptr) == (battle.phase == BattlePhase::fighting),
      "the battle's phase is not sound");
}

}  // namespace sandbox
