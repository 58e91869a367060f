// Counting and visiting the entities that fit a query, in the order of archetypes and rows.
#include "muster/ecs/detail/binding.hpp"
#include "muster/ecs/detail/storage.hpp"

namespace muster::detail {
namespace {

/// Consecutive chunks of one archetype: either whole ones, or a single one of which only some rows fit.
struct Stretch {
  const Archetype* archetype;
  std::uint32_t first_chunk;
  std::uint32_t chunks;
  std::size_t count;
  bool whole;
};

/// Calls `visit(stretch)`, in order and until it returns false, for those in which any row fits.
template <class Visit>
void for_each_fitting(std::span<Archetype* const> archetypes, std::span<const Term> terms, Visit visit) {
  for (const Archetype* archetype : archetypes) {
    if (archetype->size() == 0 || !archetype->matches(terms)) continue;
    if (!archetype->filters_rows(terms)) {
      if (!visit(Stretch{archetype, 0, archetype->chunk_count(), archetype->size(), true})) return;
      continue;
    }
    for (std::uint32_t chunk = 0; chunk < archetype->chunk_count(); ++chunk) {
      const std::size_t count = Selection(archetype->rows_of(chunk), terms).count();
      if (count > 0 && !visit(Stretch{archetype, chunk, 1, count, count == archetype->rows_in(chunk)}))
        return;
    }
  }
}

}  // namespace

std::size_t Storage::count(std::span<const Term> terms) const {
  std::size_t total = 0;
  for_each_fitting(ordered_, terms, [&](const Stretch& stretch) {
    total += stretch.count;
    return true;
  });
  return total;
}

Entity Storage::nth(std::span<const Term> terms, std::size_t ordinal) const {
  Entity found;
  for_each_fitting(ordered_, terms, [&](const Stretch& stretch) {
    if (ordinal >= stretch.count) {
      ordinal -= stretch.count;
      return true;
    }
    std::size_t row = ordinal;
    if (!stretch.whole) {
      Selection(stretch.archetype->rows_of(stretch.first_chunk), terms).for_each_run([&](const Rows& run) {
        if (run.ordinal <= ordinal) row = run.begin + ordinal - run.ordinal;
      });
    }
    found = stretch.archetype->entity(stretch.first_chunk * chunk_rows + static_cast<std::uint32_t>(row));
    return false;
  });
  return found;
}

void Storage::visit(std::span<const Term> terms, VisitRows visit) const {
  InlineExecutor in_order;
  this->visit(terms, in_order, visit);
}

void Storage::visit(std::span<const Term> terms, Executor& executor, VisitRows visit) const {
  const Lock lock(*this);
  // Stretches go to the executor in groups, which needs no heap and few rounds.
  struct Member {
    Stretch stretch;
    std::size_t first_task;
    std::size_t ordinal;
  };
  std::array<Member, 64> group;
  std::size_t members = 0;
  std::size_t tasks = 0;
  const auto run_group = [&] {
    executor.run(tasks, [&](std::size_t task) {
      const Member& member = *(
          std::ranges::upper_bound(group.data(), group.data() + members, task, {}, &Member::first_task) - 1);
      const auto chunk = static_cast<std::uint32_t>(task - member.first_task);
      Rows rows = member.stretch.archetype->rows_of(member.stretch.first_chunk + chunk);
      rows.ordinal = member.ordinal + std::size_t{chunk} * chunk_rows;
      member.stretch.whole ? visit(rows) : Selection(rows, terms).for_each_run(visit);
    });
    members = tasks = 0;
  };
  std::size_t ordinal = 0;
  for_each_fitting(ordered_, terms, [&](const Stretch& stretch) {
    group[members++] = {stretch, tasks, ordinal};
    tasks += stretch.chunks;
    ordinal += stretch.count;
    if (members == group.size()) run_group();
    return true;
  });
  run_group();
}

void Storage::visit(Location first, std::size_t count, VisitRows visit) const {
  const Lock lock(*this);
  archetypes_[first.archetype]->for_each_part(first.row, count, visit);
}

}  // namespace muster::detail
