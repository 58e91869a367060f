#include "muster/ecs/detail/archetype.hpp"

#include <mutex>

#include "muster/core/error.hpp"

namespace muster::detail {
namespace {

// Calls `work(size)`, with the common sizes as constants so that copying a value is one instruction.
template <class Work>
[[gnu::always_inline]] inline void with_size(std::size_t size, Work work) {
  switch (size) {
    case 1: return work(std::integral_constant<std::size_t, 1>{});
    case 4: return work(std::integral_constant<std::size_t, 4>{});
    case 8: return work(std::integral_constant<std::size_t, 8>{});
    default: return work(size);
  }
}

// Most columns have four bytes a row. They come first, and get loops with neither a branch nor a call.
constexpr std::size_t word = 4;

template <class Columns>
std::size_t put_words_first(Columns& columns) {
  return std::ranges::partition(columns, [](auto column) { return column.size == word; }).begin() -
         columns.begin();
}

/// The two cells may be one.
[[gnu::noinline]] void copy_cell(std::byte* to, const std::byte* from, std::size_t size) {
  with_size(size, [&](auto known) { std::memmove(to, from, known); });
}

std::size_t chunk_bytes_for(const Signature& signature) {
  std::size_t bytes = component_info<Entity>().bytes;
  for (const ComponentInfo* component : signature) bytes += component->bytes;
  if (bytes > UINT32_MAX) misuse({"the components of one entity must take less than 4 MiB"});
  return bytes;
}

}  // namespace

Archetype::Archetype(std::uint32_t number, Signature signature, SlabPool& slabs, SingletonTable& singletons,
                     ThrowLog& throws)
    : chunks_(slabs, chunk_bytes_for(signature)),
      number_(number),
      signature_(std::move(signature)),
      columns_(component_info<Entity>().columns),
      singletons_(&singletons),
      throws_(&throws) {
  std::uint32_t offset = component_info<Entity>().bytes;
  for (const ComponentInfo* component : signature_) {
    Place& place = places_[component->id % places_.size()];
    (place.type == 0 ? place : displaced_.emplace_back()) = {component->id, offset};
    for (const Column column : component->columns) columns_.push_back({offset + column.offset, column.size});
    offset += component->bytes;
  }
  words_ = put_words_first(columns_);
}

void Archetype::note_throw(const std::byte* chunk, std::size_t row) const {
  throws_->note(load<Entity>(chunk, row));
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

void Archetype::add_chunks(std::size_t rows, std::size_t expected_rows) {
  const std::size_t expected = (std::max(rows, expected_rows) + chunk_rows - 1) >> chunk_shift;
  while (chunks_.size() * chunk_rows < rows) chunks_.push(expected);
}

// One stays spare, so that a count that wavers around a chunk's end allocates nothing.
void Archetype::release_chunks() {
  while (chunks_.size() > chunk_count() + 1) chunks_.pop();
}

void Archetype::resize(std::uint32_t count) {
  size_ = 0;
  grow(count);
  release_chunks();
}

void Archetype::for_each_run(std::uint32_t offset, const ComponentInfo::Field& field,
                             FunctionRef<void(std::span<std::byte>)> visit) const {
  for (std::uint32_t index = 0; index < chunk_count(); ++index) {
    std::byte* values = chunk(index) + offset + field.column.offset;
    const std::size_t rows = rows_in(index);
    if (field.column.size == field.size) {
      visit({values, rows * field.size});
    } else {
      for (std::size_t row = 0; row < rows; ++row) visit({values + row * field.column.size, field.size});
    }
  }
}

void Archetype::move_rows(std::span<const Move> moves) {
  for (const Column column : columns_) {
    with_size(column.size, [&](auto size) {
      for (const Move move : moves) std::memcpy(cell(column, move.to), cell(column, move.from), size);
    });
  }
}

void Archetype::prefetch(std::uint32_t row) const {
  for (const Column column : columns_) __builtin_prefetch(cell(column, row), 1);
}

void Archetype::erase(std::uint32_t row) {
  const std::uint32_t last = --size_;
  std::byte* gap = cell({0, word}, row);
  const std::byte* filler = cell({0, word}, last);
  for (const Column& column : columns().first(words_))
    std::memmove(gap + column.offset, filler + column.offset, word);
  for (const Column& column : columns().subspan(words_))
    copy_cell(cell(column, row), cell(column, last), column.size);
  if (last % chunk_rows == 0) release_chunks();
}

std::uint32_t Archetype::transfer(std::uint32_t row, const Edge& edge) {
  Archetype& target = *edge.target;
  const std::uint32_t new_row = target.grow(1);
  std::byte* arrival = target.cell({0, word}, new_row);
  const std::byte* departure = cell({0, word}, row);
  for (const Edge::Shared& column : std::span(edge.columns).first(edge.words))
    std::memcpy(arrival + column.to, departure + column.from, word);
  for (const Edge::Shared& column : std::span(edge.columns).subspan(edge.words))
    copy_cell(target.cell({column.to, column.size}, new_row), cell({column.from, column.size}, row),
              column.size);
  erase(row);
  return new_row;
}

void Archetype::copy_in(std::uint32_t first, const Rows& from, const Edge& edge) const {
  for_each_part(first, from.end - from.begin, [&](const Rows& to) {
    for (const Edge::Shared column : edge.columns) {
      std::memcpy(to.chunk + column.to + to.begin * column.size,
                  from.chunk + column.from + (from.begin + to.ordinal) * column.size,
                  (to.end - to.begin) * column.size);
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
  std::swap(size_, other.size_);
}

void Archetype::copy_rows(std::uint32_t first, std::uint32_t count, const Archetype& source,
                          std::uint32_t source_row) {
  const std::uint32_t end = first + count;
  for (const ComponentInfo* component : signature_) {
    const std::uint32_t from = source.offset_of(component->id);
    if (from == 0) continue;
    const std::uint32_t to = offset_of(component->id);
    for (const Column column : component->columns) {
      const std::byte* __restrict value = source.cell({from + column.offset, column.size}, source_row);
      with_size(column.size, [&](auto size) {
        for (std::uint32_t row = first; row < end;) {
          const std::size_t run = std::min(end - row, chunk_rows - row % chunk_rows);
          std::byte* __restrict cells = cell({to + column.offset, column.size}, row);
          for (std::size_t i = 0; i < run; ++i) std::memcpy(cells + i * size, value, size);
          row += static_cast<std::uint32_t>(run);
        }
      });
    }
  }
}

const Archetype::Edge& Archetype::link(TypeId type, Archetype& target) {
  Edge edge{type, &target, {}, 0};
  for (const Column column : component_info<Entity>().columns)
    edge.columns.push_back({column.offset, column.offset, column.size});
  for (const ComponentInfo* component : signature_) {
    if (component->id == type) continue;
    for (const Column column : component->columns) {
      edge.columns.push_back({offset_of(component->id) + column.offset,
                              target.offset_of(component->id) + column.offset, column.size});
    }
  }
  edge.words = put_words_first(edge.columns);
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
