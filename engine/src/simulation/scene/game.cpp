#include "muster/scene/game.hpp"

#include "muster/core/detail/float_rules.hpp"

#include "simulation/core/wire.hpp"
#include "simulation/scene/edit_command.hpp"
#include "simulation/scene/script.hpp"

namespace muster {
namespace {

Schedule schedule_of(const Scene& scene) {
  Schedule schedule;
  scene.add_systems(schedule);
  return schedule;
}

bool is_tick_rate(int rate) { return rate >= 1 && rate <= highest_tick_rate; }

Refusal problem_with(const World& world, const Scene& scene) {
  // Over 500 years, and few enough that a view can count milliseconds or distances in 64 bits.
  constexpr std::uint64_t last_tick = std::uint64_t{1} << 40U;
  return verdict_of([&]() -> Refusal {
    if (world.singleton<Clock>().tick > last_tick) return "its clock has run out";
    if (!is_tick_rate(world.tick_rate())) return "its tick rate is out of range";
    scene.check_groups(world);
    return scene.check(world);
  });
}

}  // namespace

Game::Game(const Scene& scene, Executor& executor, SimulationOptions options, Start start)
    : scene_(&scene), simulation_(schedule_of(scene), executor, options) {
  const detail::StandardFloatMode float_mode;
  scene.add_commands(commands_);
  add_edit_commands(commands_, scene);
  if (start == Start::empty) return;
  if (!is_tick_rate(scene.tick_rate())) misuse({"Scene::tick_rate must be from 1 to 240"});
  if (scene.tick_rate() != ticks_per_second) simulation_.world().set_singleton(TickRate{scene.tick_rate()});
  scene.add_missing_groups(simulation_.world());
  scene.populate(simulation_.world(), random("muster.populate", 0));
}

void Game::send_script(std::string_view text, std::string_view source) {
  for (Command& command : parse_script(text, source, commands_)) {
    command.scripted = true;
    queue(std::move(command));
  }
}

void Game::queue(Command command) {
  if (command.tick >= present_) waiting_.emplace(command.tick, std::move(command));
}

void Game::offer(Command command) {
  if (diversion_) return diversion_(std::move(command));
  queue(std::move(command));
}

void Game::divert(std::function<void(Command)> take) {
  diversion_ = std::move(take);
  for (auto& [tick, command] : std::exchange(waiting_, {})) offer(std::move(command));
}

void Game::tick() {
  carry_out_commands();
  simulation_.tick();
}

void Game::tick(FunctionRef<void(const SystemReport&)> after_each) {
  carry_out_commands();
  after_each({"the commands"});
  simulation_.tick(after_each);
}

Refusal Game::carry_out(const Command& command, std::uint64_t number) {
  const detail::StandardFloatMode float_mode;
  try {
    return command.apply(simulation_.world(), random("muster.command", number));
  } catch (const InputError&) {
    throw;
  } catch (...) {
    detail::FailureSite{command.tick, "command '" + std::string(command.name) + '\''}.rethrow();
  }
}

void Game::carry_out_commands() {
  if (!in_past()) {
    while (!waiting_.empty() && waiting_.begin()->first == present_)
      log_.push_back(std::move(waiting_.extract(waiting_.begin()).mapped()));
    ++present_;
  }
  // A refused command uses up no random numbers, so it has no effect on the later ones.
  std::uint64_t carried_out = 0;
  for (const Command& command : logged_at(ticks_run())) {
    if (Refusal refusal = carry_out(command, carried_out)) {
      rejections_.push_back({command.tick, command.name, std::move(*refusal), command.seat});
    } else {
      ++carried_out;
    }
  }
}

void Game::restore(const Snapshot& snapshot) {
  snapshot.restore(simulation_.world());
  simulation_.forget_events();
  ++jumps_;
  std::erase_if(rejections_, [&](const Rejection& rejection) { return rejection.tick >= ticks_run(); });
  present_ = std::max(present_, ticks_run());
  waiting_.erase(waiting_.begin(), waiting_.lower_bound(present_));
  commands_.tell_restored(world());
}

std::vector<LayoutChange> Game::load(SavedWorld saved, std::size_t revision, std::string_view source,
                                     std::size_t most_bytes) {
  const detail::StandardFloatMode float_mode;
  const std::size_t current = scene_->revisions().size();
  require_known_revision(*scene_, revision, source);
  std::vector<LayoutChange> changes;
  Snapshot snapshot;
  // All that can fail comes before the game is touched. The scene's own code may miss a part of the state.
  try {
    if (revision < current) scene_->migrate(saved, revision);
    World loaded;
    changes = rebuild(saved, loaded, source, most_bytes);
    saved = {};
    scene_->add_missing_groups(loaded);
    if (revision < current) scene_->complete(loaded, revision);
    if (const Refusal problem = problem_with(loaded, *scene_)) refuse_as_damaged(source, *problem);
    snapshot.take(loaded);
    snapshot.require_fit(world());
    commands_.tell_restored(loaded);
  } catch (const Misuse& broken_rule) {
    refuse_as_damaged(source, broken_rule.what());
  }
  restore(snapshot);
  return changes;
}

void Game::resume() {
  if (!in_past()) return;
  present_ = ticks_run();
  std::erase_if(waiting_, [](const auto& entry) { return !entry.second.scripted; });
  const auto later = std::ranges::lower_bound(log_, present_, {}, &Command::tick);
  for (auto command = later; command != log_.end(); ++command) {
    if (command->scripted) queue(std::move(*command));
  }
  log_.erase(later, log_.end());
}

void Game::foresee(std::vector<Command> commands, std::uint64_t present) {
  std::erase_if(commands, [&](const Command& command) { return command.tick >= present; });
  log_ = std::move(commands);
  waiting_.clear();
  present_ = std::max(present, ticks_run());
}

void Game::each_command_due(FunctionRef<void(const Command&)> visit) const {
  for (const Command& command : logged_at(ticks_run())) visit(command);
  for (auto [entry, end] = waiting_.equal_range(ticks_run()); entry != end; ++entry) visit(entry->second);
}

void Game::dump(JsonWriter& json, FunctionRef<void()> more) const {
  json.object([&] {
    json.field("tick", ticks_run());
    scene_->dump(world(), json);
    more();
  });
}

std::span<const Command> Game::logged_at(std::uint64_t tick) const {
  const auto found = std::ranges::equal_range(log_, tick, {}, &Command::tick);
  return {found.begin(), found.end()};
}

Random Game::random(std::string_view stream, std::uint64_t subject) const {
  const auto& clock = world().singleton<Clock>();
  return {clock.seed, clock.tick, subject, hash_name(stream)};
}

}  // namespace muster
