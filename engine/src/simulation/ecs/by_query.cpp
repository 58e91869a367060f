// Changes to all the entities that fit a query. They go by archetypes and columns, and keep the order of
// rows.
#include "muster/ecs/detail/binding.hpp"
#include "muster/ecs/detail/storage.hpp"

namespace muster::detail {

void Storage::destroy_all(std::span<const Term> terms) {
  require_unlocked("destroy an entity");
  const auto release = [&](const Rows& rows) {
    for (std::size_t row = rows.begin; row < rows.end; ++row) entities_.release(rows.entity(row));
    writes_.note(rows);
  };
  for (Archetype* archetype : ordered_) {
    if (archetype->size() > 0 && archetype->matches(terms)) extract(*archetype, terms, release);
  }
}

void Storage::set_all(std::span<const Term> terms, const ComponentInfo& component, VisitRows assign) {
  link_all(terms, component, true);
  visit_holders(terms, component.id, assign);
  toggle_all(terms, component, true, assign);
}

void Storage::remove_all(std::span<const Term> terms, const ComponentInfo& component) {
  link_all(terms, component, false);
  toggle_all(terms, component, false, [](const Rows& /*rows*/) {});
}

void Storage::switch_all(std::span<const Term> terms, TypeId type, bool enabled) {
  require_unlocked("enable or disable a component");
  writes_.note_everyone(type);
  visit_holders(terms, type, [&](const Rows& rows) {
    std::memset(rows.columns_of(type).switches() + rows.begin, enabled ? 1 : 0, rows.end - rows.begin);
  });
}

void Storage::visit_holders(std::span<const Term> terms, TypeId type, VisitRows visit) const {
  for (const Archetype* archetype : ordered_) {
    if (!archetype->has(type) || !archetype->matches(terms)) continue;
    const bool filtered = archetype->filters_rows(terms);
    for (std::uint32_t chunk = 0; chunk < archetype->chunk_count(); ++chunk) {
      const Rows rows = archetype->rows_of(chunk);
      filtered ? Selection(rows, terms).for_each_run(visit) : visit(rows);
    }
  }
}

// Whatever can be refused is refused here, before anything has changed.
void Storage::link_all(std::span<const Term> terms, const ComponentInfo& component, bool adding) {
  require_unlocked("add or remove a component");
  writes_.note_everyone(component.id);
  // NOLINTNEXTLINE(modernize-loop-convert): linking adds archetypes
  for (std::size_t number = 0, known = archetypes_.size(); number < known; ++number) {
    Archetype& source = *archetypes_[number];
    if (source.size() > 0 && source.has(component.id) != adding && source.matches(terms))
      edge(source, component);
  }
}

// No archetype is the target of two sources, or both a source and a target, so their order cannot matter.
void Storage::toggle_all(std::span<const Term> terms, const ComponentInfo& component, bool adding,
                         VisitRows arrived) {
  for (Archetype* source : ordered_) {
    if (source->size() == 0 || source->has(component.id) == adding || !source->matches(terms)) continue;
    const Archetype::Edge& way = *source->edge(component.id);
    Archetype& target = *way.target;
    const std::size_t expected = std::size_t{target.size()} + source->size();
    const auto settle = [&](std::uint32_t first, std::uint32_t count) {
      target.for_each_part(first, count, [&](const Rows& rows) {
        entities_.place_all(rows.handles(), rows.begin, rows.end,
                            {target.number(), first + static_cast<std::uint32_t>(rows.ordinal)});
        if (component.id == type_id<Prefab>) writes_.note(rows);  // which hides all its components
        arrived(rows);
      });
    };
    const auto move = [&](const Rows& rows) {
      const auto count = static_cast<std::uint32_t>(rows.end - rows.begin);
      const std::uint32_t first = target.grow(count, expected);
      target.copy_in(first, rows, way);
      settle(first, count);
    };
    if (component.size == 0 && target.size() == 0 && !source->filters_rows(terms)) {
      target.swap_rows(*source);
      settle(0, target.size());
    } else {
      extract(*source, terms, move);
    }
  }
}

// Shows `leave` the rows that fit, and drops them. The others close up.
void Storage::extract(Archetype& archetype, std::span<const Term> terms, VisitRows leave) {
  if (!archetype.filters_rows(terms)) return archetype.drain(leave);

  std::array<Archetype::Move, chunk_rows> moves;
  std::uint32_t kept = 0;
  for (std::uint32_t chunk = 0; chunk < archetype.chunk_count(); ++chunk) {
    const Rows rows = archetype.rows_of(chunk);
    const Selection selection(rows, terms);
    selection.for_each_run(leave);
    std::size_t pending = 0;
    for (std::uint32_t row = 0; row < rows.end; ++row) {
      if (selection.has(row)) continue;
      const Archetype::Move move{chunk * chunk_rows + row, kept++};
      if (move.from == move.to) continue;
      entities_.place(archetype.entity(move.from), {archetype.number(), move.to});
      moves[pending++] = move;
    }
    for (const Column column : archetype.columns()) archetype.move_values(column, {moves.data(), pending});
  }
  archetype.resize(kept);
}

}  // namespace muster::detail
