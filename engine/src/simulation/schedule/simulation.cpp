#include "muster/schedule/simulation.hpp"

#include "muster/core/detail/float_rules.hpp"
#include "muster/core/error.hpp"

#include "simulation/ecs/float_search.hpp"
#include "simulation/schedule/stage.hpp"

namespace muster {

Simulation::Simulation(const Schedule& schedule, Executor& executor, SimulationOptions options)
    : executor_(&executor), small_world_(options.small_world) {
  if (std::ranges::count(supported_simd(), options.simd) == 0) {
    misuse({"this processor cannot run ", name_of(options.simd), "; choose from supported_simd()"});
  }
  world_.set_singleton(Clock{options.seed});
  bool debug = false;
  for (std::vector<detail::System>& systems : schedule.plan()) {
    for (const detail::System& system : systems) debug = debug || system.kernel.debug;
    stages_.emplace_back(std::move(systems), world_, channels_, options.simd);
  }
  if (debug) check_for_nan();
}

Simulation::~Simulation() = default;

bool SystemReport::may_change(std::string_view type) const {
  return std::ranges::any_of(terms, [&](const detail::Term& term) {
    return term.use == detail::Use::world || term.use == detail::Use::commands ||
           (term.writes && term.name == type);
  });
}

void Simulation::set_profile(Profile* profile) {
  profile_ = profile;
  for (detail::Stage& stage : stages_) stage.set_profile(profile);
}

void Simulation::check_for_nan() {
  checks_for_nan_ = true;
  for (detail::Stage& stage : stages_) stage.check_for_nan();
}

template <class Run>
void Simulation::run_stages(Run run) {
  world_.storage().require_unlocked("run a tick");
  const detail::StandardFloatMode float_mode;
  if (checks_for_nan_) {
    if (const auto nan = detail::find_float_beyond(HUGE_VAL, world_, [](TypeId /*type*/) { return true; })) {
      throw TickError(detail::FailureSite{ticks_run(), "before any system", nan->entity}.says(
          nan->field + " is NaN, from populate, a command or a loaded file"));
    }
  }
  channels_.clear();
  if (profile_ != nullptr) profile_->clear();
  InlineExecutor here;
  for (detail::Stage& stage : stages_) {
    run(stage, world_.storage().entities().living() <= small_world_ ? here : *executor_);
  }
  ++world_.singleton<Clock>().tick;
}

void Simulation::tick() {
  run_stages([](detail::Stage& stage, Executor& executor) { stage.run(executor); });
}

void Simulation::tick(FunctionRef<void(const SystemReport&)> after_each) {
  run_stages([&](detail::Stage& stage, Executor& executor) {
    for (std::size_t index = 0; index < stage.size(); ++index) {
      stage.run(executor, index);
      const detail::System& system = stage.system(index);
      Hasher messages;
      for (const detail::Term& term : system.kernel.terms) {
        const detail::Channel* sent = channels_.find(term.type);
        if (term.use != detail::Use::message || !term.writes || sent == nullptr) continue;
        for (const std::span<const std::byte> part : sent->messages)
          messages.add_bytes(part.data(), part.size());
      }
      after_each({system.name, system.kernel.terms, messages.digest()});
    }
  });
}

void tick_together(std::span<Simulation* const> simulations, Executor& executor) {
  for (auto next = simulations.begin(); next != simulations.end(); ++next) {
    if (*next == nullptr || std::find(simulations.begin(), next, *next) != next)
      misuse({"a simulation to tick is null or given twice; give each once"});
  }
  executor.run(simulations.size(), [&](std::size_t task) {
    InlineExecutor here;
    simulations[task]->run_stages([&](detail::Stage& stage, Executor& /*own*/) { stage.run(here); });
  });
}

std::string detail::FailureSite::says(std::string_view problem) const {
  std::string text = "tick " + std::to_string(tick) + ", " + name;
  if (entity)
    text += ", entity " + std::to_string(entity.index) + " (generation " + std::to_string(entity.generation) +
            ')';
  return text.append(": ").append(problem);
}

void detail::FailureSite::rethrow() const {
  try {
    throw;
  } catch (const Misuse& broken_rule) {
    throw Misuse(says(broken_rule.what()));
  } catch (const std::bad_alloc&) {
    std::throw_with_nested(TickError(says("there is not enough memory")));
  } catch (const std::exception& error) {
    std::throw_with_nested(TickError(says(error.what())));
  } catch (...) {
    std::throw_with_nested(TickError(says("it threw something that is no std::exception")));
  }
}

}  // namespace muster
