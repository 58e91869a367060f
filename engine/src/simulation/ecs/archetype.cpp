#include "muster/ecs/detail/archetype.hpp"

#include <mutex>

#include "muster/core/error.hpp"
#include "muster/ecs/singleton.hpp"

#include "simulation/ecs/value_size.hpp"

namespace muster::detail {
namespace {

// With strides that are multiples of 32, a column at an even offset starts on a cache line.
constexpr std::array<std::uint32_t, 8> small_strides{32, 64, 128, 192, 256, 384, 512, 768};

void add_columns(std::vector<Archetype::ColumnRun>& runs, const ComponentInfo& component, std::uint32_t from,
                 std::uint32_t to) {
  for (const Column column : component.columns) {
    const Archetype::ColumnRun last = runs.empty() ? Archetype::ColumnRun{} : runs.back();
    const std::uint32_t length = last.size * last.count;
    if (last.size == column.size && last.from + length == from + column.offset &&
        last.to + length == to + column.offset) {
      ++runs.back().count;
    } else {
      runs.push_back({from + column.offset, to + column.offset, column.size, 1});
    }
  }
}

}  // namespace

Archetype::Archetype(std::uint32_t number, Signature signature, ArchetypeContext& context)
    : chunks_(context.slabs, 0), number_(number), signature_(std::move(signature)), context_(&context) {
  const auto add = [&](const ComponentInfo& component) {
    if (component.size > 0 && component.size % cache_line == 0) row_bytes_ += row_bytes_ % 2;  // for alignas
    const auto offset = static_cast<std::uint32_t>(row_bytes_);
    for (const Column column : component.columns) columns_.push_back({offset + column.offset, column.size});
    add_columns(runs_, component, offset, offset);
    row_bytes_ += component.size;
    if (row_bytes_ * full_stride > UINT32_MAX)
      misuse({"the components of one entity must take less than 4 MB"});
    return offset;
  };
  add(component_info<Entity>());
  for (const ComponentInfo* component : signature_) {
    Place& place = places_[component->id % places_.size()];
    (place.type == 0 ? place : displaced_.emplace_back()) = {component->id, add(*component)};
  }
}

void Archetype::note_throw(std::byte* chunk, std::size_t row) const {
  context_->throws.note(load<Entity>({chunk, stride_}, row));
}

int Archetype::tick_rate() const {
  const auto* rate = static_cast<const TickRate*>(context_->singletons->find(type_id<TickRate>));
  return rate != nullptr ? rate->per_second : ticks_per_second;
}

bool Archetype::matches(std::span<const Term> terms) const {
  bool wants_prefabs = false;
  for (const Term& term : terms) {
    const bool needed = term.use == Use::required || term.use == Use::with;
    if ((needed && !has(term.type)) || (term.use == Use::without && !term.switchable && has(term.type)))
      return false;
    wants_prefabs = wants_prefabs || (needed && term.type == type_id<Prefab>);
  }
  return wants_prefabs || !has(type_id<Prefab>);
}

bool Archetype::filters_rows(std::span<const Term> terms) const {
  return std::ranges::any_of(terms, [&](const Term& term) { return term.filters_rows() && has(term.type); });
}

void Archetype::make_room(std::uint32_t rows, std::size_t expected_rows) {
  expected_rows = std::max<std::size_t>(rows, expected_rows);
  if (stride_ < full_stride && rows > stride_) widen(expected_rows);
  while (chunks_.size() * chunk_rows < rows) chunks_.push((expected_rows + chunk_rows - 1) >> chunk_shift);
  fit_chunks(rows);
}

// There is one chunk at most, and it is not of the full size.
void Archetype::widen(std::size_t rows) {
  const auto fitting = std::ranges::lower_bound(small_strides, rows);
  const std::size_t stride = fitting != small_strides.end() ? *fitting : full_stride;
  Chunks wider = chunks_.resized(row_bytes_ * stride);
  wider.push(1);
  for (const Column column : std::span(columns_).first(size_ > 0 ? columns_.size() : 0))
    std::memcpy(column.at({wider[0], stride}, 0), cell(column, 0), std::size_t{size_} * column.size);
  chunks_ = std::move(wider);
  stride_ = stride;
  ++row_changes_;
  ++context_->chunk_changes;
}

// One stays spare, so that a count that wavers around a chunk's end allocates nothing.
void Archetype::fit_chunks(std::uint32_t rows) {
  const std::uint32_t used = (rows + chunk_rows - 1) >> chunk_shift;
  while (chunks_.size() > used + 1) chunks_.pop();
  const std::uint32_t room = used * std::min(chunk_rows, static_cast<std::uint32_t>(stride_));
  if (std::exchange(room_, room) != room) ++context_->chunk_changes;
}

void Archetype::resize(std::uint32_t count) {
  if (count > size_) grow(count - size_);
  fit_chunks(size_ = count);
  ++row_changes_;
}

void Archetype::for_each_run(std::uint32_t offset, const ComponentInfo::Field& field,
                             FunctionRef<void(std::span<std::byte>)> visit) const {
  for (std::uint32_t index = 0; index < chunk_count(); ++index) {
    std::byte* values = field.at(columns_at(offset, index * chunk_rows), 0);
    const std::size_t rows = rows_in(index);
    if (field.column.size == field.size) {
      visit({values, rows * field.size});
    } else {
      for (std::size_t row = 0; row < rows; ++row) visit({values + row * field.column.size, field.size});
    }
  }
}

void Archetype::move_values(Column column, std::span<const Move> moves) const {
  with_size(column.size, [&](auto size) {
    constexpr std::size_t ahead = 24;
    const auto at = cells_of(column, size);
    for (std::size_t next = 0; next < moves.size(); ++next) {
      if (next + ahead < moves.size()) MUSTER_PREFETCH(at(moves[next + ahead].to), 1);
      std::memcpy(at(moves[next].to), at(moves[next].from), size);
    }
  });
}

void Archetype::permute(Column column, std::span<const Move> moves, std::byte* spare) const {
  with_size(column.size, [&](auto size) {
    const auto at = cells_of(column, size);
    for (std::size_t next = 0; next < moves.size(); ++next)
      std::memcpy(spare + next * size, at(moves[next].from), size);
    for (std::size_t next = 0; next < moves.size(); ++next)
      std::memcpy(at(moves[next].to), spare + next * size, size);
  });
}

MUSTER_INLINE inline void Archetype::fill_gap(std::span<const ColumnRun> runs, std::uint32_t row,
                                              std::uint32_t filler) const {
  const ColumnSet gap = columns_at(0, row);
  const ColumnSet last = columns_at(0, filler);
  for (const ColumnRun run : runs) {
    with_size(run.size, [&](auto size) {
      std::byte* to = Column{run.from, run.size}.at(gap, row % chunk_rows);
      const std::byte* from = Column{run.from, run.size}.at(last, filler % chunk_rows);
      for (std::size_t at = 0, step = size * gap.stride, end = run.count * step; at < end; at += step)
        std::memmove(to + at, from + at, size);
    });
  }
}

inline void Archetype::drop_last_row() {
  ++row_changes_;
  if (--size_ % chunk_rows == 0) fit_chunks(size_);
}

void Archetype::erase(std::uint32_t row) {
  fill_gap(runs_, row, size_ - 1);
  drop_last_row();
}

std::uint32_t Archetype::transfer(std::uint32_t row, const Edge& edge) {
  const std::uint32_t new_row = edge.target->grow(1);
  const std::uint32_t filler = size_ - 1;
  const ColumnSet arrival = edge.target->columns_at(0, new_row);
  const ColumnSet gap = columns_at(0, row);
  const ColumnSet last = columns_at(0, filler);
  for (const ColumnRun run : edge.shared) {
    with_size(run.size, [&](auto size) {
      std::byte* to = Column{run.to, run.size}.at(arrival, new_row % chunk_rows);
      std::byte* own = Column{run.from, run.size}.at(gap, row % chunk_rows);
      const std::byte* from = Column{run.from, run.size}.at(last, filler % chunk_rows);
      for (std::size_t at = 0, step = size * gap.stride, end = run.count * step; at < end; at += step) {
        std::memcpy(to, own + at, size);
        std::memmove(own + at, from + at, size);
        to += size * arrival.stride;
      }
    });
  }
  fill_gap(edge.dropped, row, filler);
  drop_last_row();
  return new_row;
}

void Archetype::copy_in(std::uint32_t first, const Rows& from, const Edge& edge) const {
  for_each_part(first, from.end - from.begin, [&](const Rows& to) {
    for (const ColumnRun run : edge.shared) {
      for (std::uint32_t offset = 0; offset < run.count * run.size; offset += run.size) {
        std::memcpy(Column{run.to + offset, run.size}.at(to.handles(), to.begin),
                    Column{run.from + offset, run.size}.at(from.handles(), from.begin + to.ordinal),
                    (to.end - to.begin) * run.size);
      }
    }
  });
}

void Archetype::drain(FunctionRef<void(const Rows&)> visit) {
  // A small archetype keeps its spare, so that one which is filled and emptied every tick allocates nothing.
  if (chunks_.size() <= 2) {
    for (std::uint32_t index = 0; index < chunk_count(); ++index) visit(rows_of(index));
  } else {
    chunks_.drain([&](std::uint32_t index) {
      if (index < chunk_count()) visit(rows_of(index));
    });
  }
  resize(0);
}

void Archetype::swap_rows(Archetype& other) {
  std::swap(chunks_, other.chunks_);
  std::swap(stride_, other.stride_);
  std::swap(size_, other.size_);
  std::swap(room_, other.room_);
  ++row_changes_;
  ++other.row_changes_;
  ++context_->chunk_changes;
}

void Archetype::copy_rows(std::uint32_t first, std::uint32_t count, const Archetype& source,
                          std::uint32_t source_row) {
  const std::uint32_t end = first + count;
  for (const ComponentInfo* component : signature_) {
    const std::uint32_t from = source.offset_of(component->id);
    if (from == 0) continue;
    const std::uint32_t to = offset_of(component->id);
    for (const Column column : component->columns) {
      const std::byte* MUSTER_RESTRICT value = source.cell({from + column.offset, column.size}, source_row);
      with_size(column.size, [&](auto size) {
        for (std::uint32_t row = first; row < end;) {
          const std::size_t run = std::min(end - row, chunk_rows - row % chunk_rows);
          std::byte* MUSTER_RESTRICT cells = cell({to + column.offset, column.size}, row);
          for (std::size_t i = 0; i < run; ++i) std::memcpy(cells + i * size, value, size);
          row += static_cast<std::uint32_t>(run);
        }
      });
    }
  }
}

const Archetype::Edge& Archetype::link(TypeId type, Archetype& target) {
  Edge edge{type, &target, {}, {}};
  add_columns(edge.shared, component_info<Entity>(), 0, 0);
  for (const ComponentInfo* component : signature_) {
    add_columns(component->id == type ? edge.dropped : edge.shared, *component, offset_of(component->id),
                target.offset_of(component->id));
  }
  return edges_.emplace_back(std::move(edge));
}

void ThrowLog::note(Entity entity) {
  if (!recording_) return;
  static std::mutex noting;
  const std::scoped_lock lock(noting);
  noted_.emplace_back(std::current_exception(), entity);
}

Entity ThrowLog::entity_of(const std::exception_ptr& exception) const {
  Entity outermost;
  for (const auto& [thrown, entity] : noted_) {
    if (thrown == exception) outermost = entity;
  }
  return outermost;
}

}  // namespace muster::detail
