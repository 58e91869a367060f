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
    Slot& slot = slots_.emplace_back(Slot{std::move(system)});
    slot.run = slot.system.kernel.select(simd);
    slot.stream = hash_name(slot.system.name);
    for (const Term& term : slot.system.kernel.terms) {
      if (term.use == Use::world) needs_world_ = true;
      if (term.use == Use::workers) needs_workers_ = true;
      if (term.record_size > 0 && term.writes) slot.outputs.push_back(term);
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
  call.executor = &executor;
  call.simd = simd_;
  world_->storage().throws().reset(true);

  const Slot* at_work = nullptr;
  try {
    for (std::size_t index = 0; index < slots_.size(); ++index) {
      at_work = &slots_[index];
      prepare(slots_[index], only.value_or(index) == index, call);
    }
    list_tasks();
    if (profile_ != nullptr) profile_->make_room(tasks_.size() * slots_.size());
    if (needs_workers_) executor.guard(world_->storage(), slots_.front().buffers);

    FirstFailure failure;
    run_tasks(call, failure);
    if (failure.rank() != UINT64_MAX) at_work = &slots_[failure.rank() >> range_bits];
    failure.throw_any();

    for (const Slot& slot : slots_) {
      at_work = &slot;
      merge(slot);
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

std::uint32_t Stage::Slot::range_of(const Archetype& archetype, std::uint32_t chunk) const {
  if (!active || !system.kernel.per_entity || first_ranges[archetype.number()] == no_range) return no_range;
  const std::uint32_t range = first_ranges[archetype.number()] + chunk;
  return inbox != nullptr && mail.empty(range) ? no_range : range;
}

bool Stage::is_due(const Slot& slot, Call call) const {
  const System& system = slot.system;
  const auto exists = [&](const Term& term) {
    return term.use == Use::singleton ? world_->singletons().find(term.type) != nullptr
                                      : world_->storage().count({&term, 1}) > 0;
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
  slot.ranges = 0;
  for (const Archetype* archetype : archetypes) {
    if (!slot.matches[archetype->number()]) continue;
    slot.first_ranges[archetype->number()] = static_cast<std::uint32_t>(slot.ranges);
    slot.ranges += archetype->chunk_count();
  }
}

void Stage::prepare(Slot& slot, bool wanted, Call call) {
  slot.ranges = 0;
  slot.active = false;
  call.stream = slot.stream;
  call.period = slot.system.period;
  slot.active = wanted && is_due(slot, call);
  if (!slot.active) return;
  const Profile::Timer timer = time(Lap::Kind::prepare, slot);
  slot.system.kernel.prepare(call);
  if (slot.system.kernel.per_entity) {
    number_ranges(slot);
  } else {
    slot.ranges = 1;
  }

  // With room for a record a row from the start, a system that puts out no more than that never allocates.
  const std::size_t outputs = slot.outputs.size();
  if (slot.buffers.size() < slot.ranges * outputs) slot.buffers.resize(slot.ranges * outputs);
  for (std::size_t output = 0; output < outputs; ++output) {
    const Term& term = slot.outputs[output];
    const std::size_t room = std::min(term.record_size, cache_line) * chunk_rows;
    if (term.use != Use::commands) channels_->open(term.type).reserve(slot.ranges * room);
    for (std::size_t range = 0; range < slot.ranges; ++range) {
      slot.buffers[range * outputs + output].clear();
      slot.buffers[range * outputs + output].reserve(room);
    }
  }
  if (slot.inbox != nullptr) {
    slot.mail.sort(channels_->open(slot.inbox->type), slot.inbox->record_size, world_->storage().entities(),
                   slot.first_ranges, slot.ranges);
  }
}

void Stage::list_tasks() {
  tasks_.clear();
  std::size_t most = 0;
  for (const Slot& slot : slots_) most += slot.ranges;
  tasks_.reserve(most);

  for (std::uint32_t index = 0; index < slots_.size(); ++index) {
    if (slots_[index].active && !slots_[index].system.kernel.per_entity) tasks_.push_back({nullptr, index});
  }
  if (tasks_.size() == most) return;
  for (const Archetype* archetype : world_->storage().archetypes()) {
    for (std::uint32_t chunk = 0; chunk < archetype->chunk_count(); ++chunk) {
      const auto has_work = [&](const Slot& slot) { return slot.range_of(*archetype, chunk) != no_range; };
      if (std::ranges::any_of(slots_, has_work)) tasks_.push_back({archetype, chunk});
    }
  }
}

void Stage::run_tasks(const Call& call, FirstFailure& failure) {
  std::optional<Storage::Lock> lock;
  if (!needs_world_) lock.emplace(world_->storage());
  // A lone task runs here, which leaves the executor free for a system that takes Workers.
  if (tasks_.size() == 1) run_task(tasks_.front(), call, failure);
  if (tasks_.size() > 1)
    call.executor->run(tasks_.size(), [&](std::size_t task) { run_task(tasks_[task], call, failure); });
}

// Other tasks go on after a failure, since one of theirs may come earlier in the order of systems and rows.
void Stage::run_task(Task task, Call call, FirstFailure& failure) {
  if (task.archetype != nullptr) static_cast<Rows&>(call) = task.archetype->rows_of(task.index);
  const std::size_t end = task.archetype != nullptr ? slots_.size() : task.index + 1;
  for (std::size_t index = task.archetype != nullptr ? 0 : task.index; index < end; ++index) {
    Slot& slot = slots_[index];
    const std::uint32_t range = task.archetype != nullptr ? slot.range_of(*task.archetype, task.index) : 0;
    if (range == no_range) continue;
    const Profile::Timer timer = time(Lap::Kind::run, slot);
    call.stream = slot.stream;
    call.period = slot.system.period;
    call.outputs = slot.outputs;
    call.buffers = slot.buffers.data() + range * slot.outputs.size();
    if (slot.inbox != nullptr) slot.mail.deliver(range, call);
    call.row_at_work = SIZE_MAX;
    try {
      slot.run(call);
      if (checks_for_nan_) check_rows_for_nan(slot, call);
    } catch (...) {
      if (call.row_at_work != SIZE_MAX) call.archetype->note_throw(call.chunk, call.row_at_work);
      return failure.offer(std::uint64_t{index} << range_bits | range);
    }
  }
}

// The systems of a stage take turns on a chunk, so this is the only moment that tells them apart.
void Stage::check_rows_for_nan(const Slot& slot, const Rows& rows) {
  for (const Term& term : slot.system.kernel.terms) {
    if (term.own_row() && term.writes) refuse_nan(find_float_beyond(HUGE_VAL, rows, term.type));
  }
}

void Stage::check_world_for_nan(const Slot& slot) const {
  const std::span<const Term> terms = slot.system.kernel.terms;
  const auto is_filled = [](const ByteBuffer& buffer) { return buffer.size() > 0; };
  const bool anything = needs_world_ || (std::ranges::count(terms, Use::commands, &Term::use) > 0 &&
                                         std::ranges::any_of(slot.buffers, is_filled));
  refuse_nan(find_float_beyond(HUGE_VAL, *world_, [&](TypeId type) {
    const auto writes = [&](const Term& term) { return term.type == type && term.writes && !term.own_row(); };
    return slot.active && (anything || std::ranges::any_of(terms, writes));
  }));
}

void Stage::merge(const Slot& slot) {
  if (slot.ranges == 0 || slot.outputs.empty()) return;
  const Profile::Timer timer = time(Lap::Kind::merge, slot);
  const std::size_t outputs = slot.outputs.size();
  for (std::size_t output = 0; output < outputs; ++output) {
    const Term& term = slot.outputs[output];
    for (std::size_t range = 0; range < slot.ranges; ++range) {
      const ByteBuffer& buffer = slot.buffers[range * outputs + output];
      if (buffer.size() == 0) continue;
      if (term.use == Use::commands) {
        apply_changes(*world_, buffer);
      } else {
        channels_->open(term.type).append_all(buffer);
      }
    }
  }
}

}  // namespace muster::detail
