#include "simulation/schedule/stage.hpp"

#include "muster/schedule/simulation.hpp"

#include "simulation/ecs/float_search.hpp"

namespace muster::detail {
namespace {

constexpr unsigned range_bits = 32;

/// Stands for a NaN on its way from a task to `blame`.
struct FoundNan {
  FloatPlace place;
};

void refuse_nan(std::optional<FloatPlace> place) {
  if (place) throw FoundNan{std::move(*place)};
}

}  // namespace

Stage::Stage(std::vector<System> systems, World& world, Channels& channels, Simd simd)
    : world_(&world), channels_(&channels), simd_(simd) {
  for (System& system : systems) {
    Outputs outputs(system.kernel.terms);
    has_outputs_ = has_outputs_ || !outputs.empty();
    Slot& slot = slots_.emplace_back(Slot{std::move(system), std::move(outputs)});
    slot.run = slot.system.kernel.select(simd);
    slot.stream = hash_name(slot.system.name);
    for (const Term& term : slot.system.kernel.terms) {
      if (term.use == Use::world) needs_world_ = true;
      if (term.use == Use::workers) needs_workers_ = true;
      if (term.record_size > 0 && !term.writes) slot.inbox = &term;
    }
  }
}

void Stage::run(Executor& threads, std::optional<std::size_t> only) {
  const Profile::Timer timer(profile_, Lap::Kind::stage);
  TickExecutor executor(threads);
  Call call;
  call.world = world_;
  call.clock = world_->singleton<Clock>();
  tick_seconds_ = 1.0F / static_cast<float>(world_->tick_rate());
  call.seconds = tick_seconds_;
  call.executor = &executor;
  call.simd = simd_;
  world_->storage().throws().reset(true);

  const Slot* at_work = nullptr;
  try {
    for (std::size_t index = 0; index < slots_.size(); ++index) {
      at_work = &slots_[index];
      prepare(slots_[index], only.value_or(index) == index, call);
    }
    list_steps();
    if (profile_ != nullptr) profile_->make_room(steps_.size());
    if (needs_workers_) executor.guard(world_->storage(), slots_.front().outputs.buffers());

    FirstFailure failure;
    run_steps(call, failure);
    if (failure.rank() != UINT64_MAX) at_work = &slots_[failure.rank() >> range_bits];
    failure.throw_any();

    for (Slot& slot : slots_) {
      at_work = &slot;
      if (slot.active && slot.ranges > 0 && !slot.outputs.empty()) {
        const Profile::Timer merging = time(Lap::Kind::merge, slot);
        slot.outputs.merge(*world_, *channels_, executor);
      }
      if (checks_for_nan_) check_world_for_nan(slot);
    }
  } catch (...) {
    blame(*at_work, call.clock.tick);
  }
  world_->storage().throws().reset(false);
}

void Stage::blame(const Slot& slot, std::uint64_t tick) {
  ThrowLog& throws = world_->storage().throws();
  FailureSite site{tick, "system '" + slot.system.name + '\'', throws.entity_of(std::current_exception())};
  throws.reset(false);
  try {
    throw;
  } catch (const FoundNan& nan) {
    site.entity = nan.place.entity;
    throw TickError(site.says(nan.place.field + " is NaN"));
  } catch (const Misuse&) {
    // A system binds its parameters before it does anything else, so a singleton that it lacks is the cause.
    for (const Term& term : slot.system.kernel.terms) {
      if (!slot.active || term.use != Use::singleton || world_->singletons().find(term.type) != nullptr)
        continue;
      site.entity = {};
      misuse(
          {site.says("the world has no singleton "), term.name,
           "; add it with set_singleton or, if it is derived, fill it in an earlier system that takes Write<",
           term.name, ">"});
    }
    site.rethrow();
  } catch (...) {
    site.rethrow();
  }
}

bool Stage::is_due(const Slot& slot, Call call) const {
  const System& system = slot.system;
  const auto exists = [&](const Term& term) {
    return term.use == Use::singleton ? world_->singletons().find(term.type) != nullptr
                                      : static_cast<bool>(world_->storage().nth({&term, 1}, 0));
  };
  return call.clock.tick % system.period == system.first_tick &&
         std::ranges::all_of(system.must_exist, exists) &&
         std::ranges::all_of(system.conditions, [&](const RunCondition& condition) {
           // Each has random numbers of its own, apart from the system's.
           call.stream = hash_name("run_if", call.stream);
           return condition.holds(call);
         });
}

void Stage::number_ranges(Slot& slot) const {
  const std::uint64_t now = world_->storage().chunk_changes();
  if (slot.numbered_at == now) return;
  const auto archetypes = world_->storage().archetypes();
  if (slot.matches.size() != archetypes.size()) {
    const std::size_t known = slot.matches.size();
    slot.matches.resize(archetypes.size());
    slot.first_ranges.resize(archetypes.size(), no_range);
    for (const Archetype* archetype : archetypes) {
      if (archetype->number() < known) continue;
      slot.matches[archetype->number()] = archetype->matches(slot.system.kernel.terms);
    }
  }
  slot.ranges = slot.rows = 0;
  for (const Archetype* archetype : archetypes) {
    if (!slot.matches[archetype->number()]) continue;
    slot.first_ranges[archetype->number()] = static_cast<std::uint32_t>(slot.ranges);
    slot.ranges += archetype->chunk_count();
    slot.rows += archetype->chunk_count() * archetype->stride();
  }
  slot.numbered_at = now;
}

void Stage::prepare(Slot& slot, bool wanted, Call call) {
  slot.active = false;
  call.stream = slot.stream;
  call.seconds = tick_seconds_ * static_cast<float>(slot.system.period);
  slot.active = wanted && is_due(slot, call);
  if (!slot.active) return;
  const Profile::Timer timer = time(Lap::Kind::prepare, slot);
  slot.system.kernel.prepare(call);
  if (slot.system.kernel.per_entity) number_ranges(slot);

  if (!slot.outputs.empty()) slot.outputs.reset(slot.ranges, slot.rows, call.executor->threads(), *channels_);
  if (slot.inbox != nullptr) {
    slot.mail.sort(*call.executor, channels_->open(slot.inbox->type).messages, slot.inbox->record_size,
                   world_->storage().entities(), slot.first_ranges, slot.ranges);
  }
}

void Stage::list_steps() {
  const std::uint64_t now = world_->storage().chunk_changes();
  bool stale = listed_at_ != now;
  for (Slot& slot : slots_) stale = std::exchange(slot.listed, slot.active) != slot.active || stale;
  if (!stale) return;

  listed_at_ = UINT64_MAX;  // until the list is whole
  steps_.clear();
  batch_starts_.assign(1, 0);
  for (Slot& slot : slots_) {
    if (!slot.active || slot.system.kernel.per_entity) continue;
    steps_.push_back({&slot, nullptr, nullptr, 0, 0});
    batch_starts_.push_back(steps_.size());
  }

  std::array<Step, 64> chunks;
  std::size_t count = 0;
  std::size_t rows = 0;
  for (const Archetype* archetype : world_->storage().archetypes()) {
    if (std::ranges::none_of(slots_, [&](const Slot& slot) { return slot.runs_on(*archetype); })) continue;
    for (std::uint32_t chunk = 0; chunk < archetype->chunk_count(); ++chunk) {
      chunks[count++] = {nullptr, archetype, archetype->chunk(chunk), chunk, 0};
      rows += archetype->rows_in(chunk);
      if (rows < chunk_rows && count < chunks.size()) continue;
      list_batch({chunks.data(), count});
      count = rows = 0;
    }
  }
  if (count > 0) list_batch({chunks.data(), count});
  listed_at_ = now;
}

// The systems take turns on a batch, while that is in the cache.
void Stage::list_batch(std::span<const Step> chunks) {
  for (Slot& slot : slots_) {
    for (Step step : chunks) {
      if (!slot.runs_on(*step.archetype)) continue;
      step.slot = &slot;
      step.range = slot.first_ranges[step.archetype->number()] + step.chunk_index;
      steps_.push_back(step);
    }
  }
  batch_starts_.push_back(steps_.size());
}

void Stage::run_steps(const Call& call, FirstFailure& failure) {
  std::optional<Storage::Lock> lock;
  if (!needs_world_) lock.emplace(world_->storage());
  constexpr std::size_t tasks_a_thread = 64;
  const std::size_t batches = batch_starts_.size() - 1;
  const std::size_t tasks = std::min(batches, tasks_a_thread * call.executor->threads());
  const auto run_task = [&](std::size_t task) {
    run_batches(batches * task / tasks, batches * (task + 1) / tasks, call, failure);
  };
  workers_.resize(call.executor->threads());
  // A lone task runs here, which leaves the executor free for a system that takes Workers.
  if (tasks == 1) run_task(0);
  if (tasks > 1) call.executor->run(tasks, run_task);
}

// Other chunks go on after a failure, since one of theirs may come earlier in the order of systems and rows.
void Stage::run_batches(std::size_t first, std::size_t end, Call call, FirstFailure& failure) {
  const bool many_archetypes = world_->storage().archetypes().size() > 128;  // for the cache to hold
  Mail::Tray tray;
  const std::size_t worker =
      has_outputs_ ? workers_.take(first * workers_.size() / (batch_starts_.size() - 1)) : 0;
  std::vector<const std::byte*> failed;  // chunks
  const std::span<const Step> steps = steps_;
  for (std::size_t next = batch_starts_[first], stop = batch_starts_[end]; next < stop; ++next) {
    const Step& step = steps[next];
    if (many_archetypes && next + 2 < steps.size() && steps[next + 2].archetype != nullptr)
      steps[next + 2].archetype->prefetch_layout(steps[next + 2].slot->system.kernel.terms);
    if (!failed.empty() && std::ranges::count(failed, step.chunk) > 0) continue;
    try {
      run_step(step, worker, tray, call);
    } catch (...) {
      if (call.row_at_work != SIZE_MAX) call.archetype->note_throw(call.chunk, call.row_at_work);
      failure.offer(static_cast<std::uint64_t>(step.slot - slots_.data()) << range_bits | step.range);
      if (step.chunk != nullptr) failed.push_back(step.chunk);
    }
  }
  if (has_outputs_) workers_.give_back(worker);
}

MUSTER_INLINE inline void Stage::run_step(const Step& step, std::size_t worker, Mail::Tray& tray,
                                          Call& call) {
  Slot& slot = *step.slot;
  const Profile::Timer timer = time(Lap::Kind::run, slot);
  call.row_at_work = SIZE_MAX;
  if (slot.inbox != nullptr && !slot.mail.deliver(step.range, tray, call)) return;
  call.archetype = step.archetype;
  call.chunk = step.chunk;
  call.chunk_index = step.chunk_index;
  call.end = step.archetype != nullptr ? step.archetype->rows_in(step.chunk_index) : 0;
  call.stream = slot.stream;
  call.seconds = tick_seconds_ * static_cast<float>(slot.system.period);
  if (!slot.outputs.empty()) slot.outputs.open(step.range, worker, call);
  world_->storage().writes().watch(call, slot.system.kernel.terms, [&] { slot.run(call); });
  if (!slot.outputs.empty()) slot.outputs.close(step.range);
  if (checks_for_nan_) check_rows_for_nan(slot, call);
}

// The systems of a stage take turns on a chunk, so this is the only moment that tells them apart.
void Stage::check_rows_for_nan(const Slot& slot, const Rows& rows) {
  for (const Term& term : slot.system.kernel.terms) {
    if (term.own_row() && term.writes) refuse_nan(find_float_beyond(HUGE_VAL, rows, term.type));
  }
}

void Stage::check_world_for_nan(Slot& slot) const {
  const std::span<const Term> terms = slot.system.kernel.terms;
  const auto is_filled = [](const ByteBuffer& buffer) { return buffer.size() > 0; };
  const bool anything = needs_world_ || (std::ranges::count(terms, Use::commands, &Term::use) > 0 &&
                                         std::ranges::any_of(slot.outputs.buffers(), is_filled));
  refuse_nan(find_float_beyond(HUGE_VAL, *world_, [&](TypeId type) {
    const auto writes = [&](const Term& term) { return term.type == type && term.writes && !term.own_row(); };
    return slot.active && (anything || std::ranges::any_of(terms, writes));
  }));
}

}  // namespace muster::detail
