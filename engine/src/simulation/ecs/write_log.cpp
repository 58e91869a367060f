#include "muster/ecs/detail/write_log.hpp"

#include "simulation/ecs/value_size.hpp"

namespace muster::detail {
namespace {

/// Calls `visit(row)` for the rows, counted from 0, in which two copies of a column differ.
template <class Visit>
void for_each_difference(const std::byte* before, const std::byte* after, std::size_t rows, std::size_t size,
                         Visit visit) {
  const auto search = [&](std::size_t first, std::size_t count, std::size_t step, auto inside) {
    for (const std::size_t end = std::min(first + count, rows); first < end; first += step) {
      if (std::memcmp(before + first * size, after + first * size, std::min(step, end - first) * size) != 0)
        inside(first);
    }
  };
  search(0, rows, 128, [&](std::size_t wide) {
    search(wide, 128, 16, [&](std::size_t first) {
      with_size(size, [&](auto known) {
        for (std::size_t row = first; row < std::min(first + 16, rows); ++row) {
          if (std::memcmp(before + row * known, after + row * known, known) != 0) visit(row);
        }
      });
    });
  });
}

}  // namespace

WriteLog::Marks& WriteLog::marks_for(TypeId type, std::uint64_t watcher) {
  for (const std::unique_ptr<Marks>& marks : all_) {
    if (marks->type == type && marks->watcher == watcher) return *marks;
  }
  return *all_.emplace_back(std::make_unique<Marks>(Marks{type, watcher}));
}

void WriteLog::note(const Rows& rows) {
  for (std::size_t row = rows.begin; row < rows.end && !all_.empty(); ++row) note(rows.entity(row));
}

void WriteLog::note_everyone(TypeId type) {
  for (const std::unique_ptr<Marks>& marks : all_) {
    if (marks->type == type) marks->by_index.clear();
  }
}

// The copy is made and compared while the chunk is in the cache, so a writer's own loop needs no change.
void WriteLog::compare_around(const Rows& rows, std::span<const Term> terms, FunctionRef<void()> loop) {
  // Marks that are empty count as all set already.
  const auto term = std::ranges::find_if(terms, [&](const Term& one) {
    return one.writes && one.own_row() && rows.archetype->has(one.type) &&
           std::ranges::any_of(
               all_, [&](const auto& marks) { return marks->type == one.type && !marks->by_index.empty(); });
  });
  if (term == terms.end()) return loop();

  const ComponentInfo& component =
      **std::ranges::find(rows.archetype->signature(), term->type, &ComponentInfo::id);
  const auto rest = [&] { compare_around(rows, {term + 1, terms.end()}, loop); };
  const auto note_all = [&] {
    for (std::size_t row = rows.begin; row < rows.end; ++row) note(rows.entity(row), component.id);
  };
  const std::size_t count = rows.end - rows.begin;
  alignas(cache_line) std::array<std::byte, std::size_t{32} * chunk_rows> copy;
  if (count * component.size > copy.size()) {
    note_all();
    return rest();
  }

  const ColumnSet before{copy.data(), count};
  const ColumnSet now = rows.columns_of(component.id);
  for (const Column column : component.columns)
    std::memcpy(column.at(before, 0), column.at(now, rows.begin), count * column.size);
  try {
    rest();
  } catch (...) {
    note_all();
    throw;
  }
  for (const Column column : component.columns) {
    for_each_difference(column.at(before, 0), column.at(now, rows.begin), count, column.size,
                        [&](std::size_t row) { note(rows.entity(rows.begin + row), component.id); });
  }
}

}  // namespace muster::detail
