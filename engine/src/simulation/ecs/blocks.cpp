#include "muster/ecs/detail/binding.hpp"
#include "muster/ecs/detail/storage.hpp"

namespace muster::detail {
namespace {

struct ChunkPlace {
  std::size_t archetype;  // in the order of iteration
  std::uint32_t chunk;
  std::size_t ordinal;  // of its first row that fits
};

/// Calls `visit(place, rows, count, selection)` for the chunks from `place` on, until it returns false. The
/// selection is null if all rows fit.
template <class Visit>
void walk_chunks(const Storage& storage, std::span<const Term> terms, ChunkPlace place, Visit visit) {
  for (; place.archetype < storage.archetypes().size(); ++place.archetype, place.chunk = 0) {
    const Archetype& archetype = *storage.archetypes()[place.archetype];
    if (archetype.size() == 0 || !archetype.matches(terms)) continue;
    const bool filters = archetype.filters_rows(terms);
    for (; place.chunk < archetype.chunk_count(); ++place.chunk) {
      Rows rows = archetype.rows_of(place.chunk);
      rows.ordinal = place.ordinal;
      if (filters) {
        const Selection selection(rows, terms);
        if (!visit(place, rows, selection.count(), &selection)) return;
        place.ordinal += selection.count();
      } else {
        if (!visit(place, rows, rows.end, nullptr)) return;
        place.ordinal += rows.end;
      }
    }
  }
}

void visit_block(const Storage& storage, std::span<const Term> terms, ChunkPlace start, std::size_t first,
                 Storage::VisitRows visit) {
  const std::size_t end = first + block_entities;
  const auto visit_inside = [&](const Rows& run) {
    const std::size_t low = std::max(run.ordinal, first);
    const std::size_t high = std::min(run.ordinal + run.end - run.begin, end);
    if (low < high)
      visit({run.archetype, run.chunk, run.begin + low - run.ordinal, run.begin + high - run.ordinal, low});
  };
  walk_chunks(storage, terms, start,
              [&](ChunkPlace place, const Rows& rows, std::size_t count, const Selection* selection) {
                selection != nullptr ? selection->for_each_run(visit_inside) : visit_inside(rows);
                return place.ordinal + count < end;
              });
}

}  // namespace

void visit_blocks(const Storage& storage, std::span<const Term> terms, Executor& executor,
                  FunctionRef<void(std::size_t slot, const Rows&)> visit,
                  FunctionRef<void(std::size_t count)> finish) {
  const Storage::Lock lock(storage);
  std::array<ChunkPlace, round_blocks> starts;
  std::size_t done = 0;
  std::size_t waiting = 0;
  const auto run_round = [&] {
    executor.run(waiting, [&](std::size_t slot) {
      visit_block(storage, terms, starts[slot], (done + slot) * block_entities,
                  [&](const Rows& rows) { visit(slot, rows); });
    });
    finish(waiting);
    done += std::exchange(waiting, 0);
  };
  walk_chunks(storage, terms, {},
              [&](ChunkPlace place, const Rows& /*rows*/, std::size_t count, const Selection* /*selection*/) {
                while ((done + waiting) * block_entities < place.ordinal + count) {
                  starts[waiting++] = place;
                  if (waiting == round_blocks) run_round();
                }
                return true;
              });
  run_round();
}

}  // namespace muster::detail
