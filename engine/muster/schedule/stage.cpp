#include "muster/schedule/stage.hpp"

#include "muster/ecs/float_search.hpp"
#include "muster/schedule/tick_error.hpp"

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
    Member& member = members_.emplace_back(Member{std::move(system)});
    member.run = member.system.kernel.select(simd);
    member.stream = hash_name(member.system.name);
    for (const Term& term : member.system.kernel.terms) {
      if (term.use == Use::world) needs_world_ = true;
      if (term.use == Use::workers) needs_workers_ = true;
      if (term.record_size > 0 && term.writes) member.outputs.push_back(term);
      if (term.record_size > 0 && !term.writes) member.inbox = &term;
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

  const Member* at_work = nullptr;
  try {
    for (std::size_t index = 0; index < members_.size(); ++index) {
      at_work = &members_[index];
      prepare(members_[index], only.value_or(index) == index, executor);
    }
    list_tasks();
    if (profile_ != nullptr) profile_->make_room(tasks_.size() * members_.size());
    if (needs_workers_) executor.guard(world_->storage(), members_.front().buffers);

    FirstFailure failure;
    run_tasks(call, failure);
    if (failure.rank() != UINT64_MAX) at_work = &members_[failure.rank() >> range_bits];
    failure.throw_any();

    for (const Member& member : members_) {
      at_work = &member;
      merge(member);
      if (seeks_nan_) seek_nan_in_world(member);
    }
  } catch (...) {
    blame(*at_work, call.clock.tick);
  }
  world_->storage().throws().reset(false);
}

void Stage::blame(const Member& member, std::uint64_t tick) {
  ThrowLog& throws = world_->storage().throws();
  Culprit culprit{tick, "system '" + member.system.name + '\'', throws.entity_of(std::current_exception())};
  throws.reset(false);
  try {
    throw;
  } catch (const FoundNan& nan) {
    culprit.entity = nan.place.entity;
    throw TickError(culprit.says(nan.place.field + " is NaN"));
  } catch (const Misuse&) {
    // A system binds its parameters before it does anything else, so a singleton that it lacks is the cause.
    for (const Term& term : member.system.kernel.terms) {
      if (term.use != Use::singleton || world_->singletons().find(term.type) != nullptr) continue;
      culprit.entity = {};
      misuse(
          {culprit.says("the world has no singleton "), term.name,
           "; add it with set_singleton or, if it is derived, fill it in an earlier system that takes Write<",
           term.name, ">"});
    }
    culprit.rethrow();
  } catch (...) {
    culprit.rethrow();
  }
}

std::uint32_t Stage::Member::range_of(const Archetype& archetype, std::uint32_t chunk) const {
  if (!active || !system.kernel.per_entity || first_ranges[archetype.number()] == no_range) return no_range;
  const std::uint32_t range = first_ranges[archetype.number()] + chunk;
  return inbox != nullptr && mail.empty(range) ? no_range : range;
}

bool Stage::conditions_hold(const Member& member) const {
  return std::ranges::all_of(member.system.conditions, [&](const Term& condition) {
    return condition.use == Use::singleton ? world_->singletons().find(condition.type) != nullptr
                                           : world_->storage().count({&condition, 1}) > 0;
  });
}

void Stage::number_ranges(Member& member) const {
  const auto archetypes = world_->storage().archetypes();
  if (member.matches.size() != archetypes.size()) {
    const std::size_t known = member.matches.size();
    member.matches.resize(archetypes.size());
    member.first_ranges.resize(archetypes.size(), no_range);
    for (const Archetype* archetype : archetypes) {
      if (archetype->number() < known) continue;
      member.matches[archetype->number()] = archetype->matches(member.system.kernel.terms);
    }
  }
  member.ranges = 0;
  for (const Archetype* archetype : archetypes) {
    if (!member.matches[archetype->number()]) continue;
    member.first_ranges[archetype->number()] = static_cast<std::uint32_t>(member.ranges);
    member.ranges += archetype->chunk_count();
  }
}

void Stage::prepare(Member& member, bool wanted, Executor& executor) {
  member.ranges = 0;
  member.active = wanted && conditions_hold(member);
  if (!member.active) return;
  const Profile::Timer timer = time(Lap::Kind::prepare, member);
  Call call;
  call.world = world_;
  call.stream = member.stream;
  call.executor = &executor;
  member.system.kernel.prepare(call);
  if (member.system.kernel.per_entity) {
    number_ranges(member);
  } else {
    member.ranges = 1;
  }

  // With room for a record a row from the start, a system that puts out no more than that never allocates.
  const std::size_t outputs = member.outputs.size();
  if (member.buffers.size() < member.ranges * outputs) member.buffers.resize(member.ranges * outputs);
  for (std::size_t output = 0; output < outputs; ++output) {
    const Term& term = member.outputs[output];
    const std::size_t room = std::min(term.record_size, cache_line) * chunk_rows;
    if (term.use != Use::commands) channels_->open(term.type).reserve(member.ranges * room);
    for (std::size_t range = 0; range < member.ranges; ++range) {
      member.buffers[range * outputs + output].clear();
      member.buffers[range * outputs + output].reserve(room);
    }
  }
  if (member.inbox != nullptr) {
    member.mail.sort(channels_->open(member.inbox->type), member.inbox->record_size,
                     world_->storage().entities(), member.first_ranges, member.ranges);
  }
}

void Stage::list_tasks() {
  tasks_.clear();
  std::size_t most = 0;
  for (const Member& member : members_) most += member.ranges;
  tasks_.reserve(most);

  for (std::uint32_t index = 0; index < members_.size(); ++index) {
    if (members_[index].active && !members_[index].system.kernel.per_entity)
      tasks_.push_back({nullptr, index});
  }
  if (tasks_.size() == most) return;
  for (const Archetype* archetype : world_->storage().archetypes()) {
    for (std::uint32_t chunk = 0; chunk < archetype->chunk_count(); ++chunk) {
      const auto has_work = [&](const Member& member) {
        return member.range_of(*archetype, chunk) != no_range;
      };
      if (std::ranges::any_of(members_, has_work)) tasks_.push_back({archetype, chunk});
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
  const std::size_t end = task.archetype != nullptr ? members_.size() : task.index + 1;
  for (std::size_t index = task.archetype != nullptr ? 0 : task.index; index < end; ++index) {
    Member& member = members_[index];
    const std::uint32_t range = task.archetype != nullptr ? member.range_of(*task.archetype, task.index) : 0;
    if (range == no_range) continue;
    const Profile::Timer timer = time(Lap::Kind::run, member);
    call.stream = member.stream;
    call.outputs = member.outputs;
    call.buffers = member.buffers.data() + range * member.outputs.size();
    if (member.inbox != nullptr) member.mail.deliver(range, call);
    call.row_at_work = SIZE_MAX;
    try {
      member.run(call);
      if (seeks_nan_) seek_nan_in_rows(member, call);
    } catch (...) {
      if (call.row_at_work != SIZE_MAX) call.archetype->note_throw(call.chunk, call.row_at_work);
      return failure.offer(std::uint64_t{index} << range_bits | range);
    }
  }
}

// The systems of a stage take turns on a chunk, so this is the only moment that tells them apart.
void Stage::seek_nan_in_rows(const Member& member, const Rows& rows) {
  for (const Term& term : member.system.kernel.terms) {
    if (term.own_row() && term.writes) refuse_nan(find_float_beyond(HUGE_VAL, rows, term.type));
  }
}

void Stage::seek_nan_in_world(const Member& member) const {
  const std::span<const Term> terms = member.system.kernel.terms;
  const auto is_filled = [](const ByteBuffer& buffer) { return buffer.size() > 0; };
  const bool anything = needs_world_ || (std::ranges::count(terms, Use::commands, &Term::use) > 0 &&
                                         std::ranges::any_of(member.buffers, is_filled));
  refuse_nan(find_float_beyond(HUGE_VAL, *world_, [&](TypeId type) {
    const auto writes = [&](const Term& term) { return term.type == type && term.writes && !term.own_row(); };
    return member.active && (anything || std::ranges::any_of(terms, writes));
  }));
}

void Stage::merge(const Member& member) {
  if (member.ranges == 0 || member.outputs.empty()) return;
  const Profile::Timer timer = time(Lap::Kind::merge, member);
  const std::size_t outputs = member.outputs.size();
  for (std::size_t output = 0; output < outputs; ++output) {
    const Term& term = member.outputs[output];
    for (std::size_t range = 0; range < member.ranges; ++range) {
      const ByteBuffer& buffer = member.buffers[range * outputs + output];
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
