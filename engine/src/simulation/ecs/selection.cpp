#include "muster/ecs/detail/binding.hpp"

namespace muster::detail {

Selection::Selection(const Rows& rows, std::span<const Term> terms) : rows_(rows) {
  const std::size_t begin = rows.begin;
  const std::size_t end = rows.end;
  std::uint8_t* MUSTER_RESTRICT fits = fits_.data();
  std::memset(fits + begin, 1, end - begin);
  for (const Term& term : terms) {
    if (!term.filters_rows() || !rows.archetype->has(term.type)) continue;
    const std::uint8_t* MUSTER_RESTRICT enabled = rows.columns_of(term.type).switches();
    const std::uint8_t flip = term.use == Use::without ? 1 : 0;
    for (std::size_t row = begin; row < end; ++row) fits[row] &= enabled[row] ^ flip;
  }
  std::uint16_t count = 0;  // narrow, so that more rows go into a vector
  for (std::size_t row = begin; row < end; ++row) count += fits[row];
  count_ = count;
}

void Selection::for_each_run(FunctionRef<void(const Rows&)> visit) const {
  const auto next = [&](std::size_t from, int value) -> std::size_t {
    const void* found = std::memchr(fits_.data() + from, value, rows_.end - from);
    return found != nullptr ? static_cast<const std::uint8_t*>(found) - fits_.data() : rows_.end;
  };
  Rows run = rows_;
  for (run.begin = next(rows_.begin, 1); run.begin < rows_.end; run.begin = next(run.end, 1)) {
    run.end = next(run.begin, 0);
    visit(run);
    run.ordinal += run.end - run.begin;
  }
}

}  // namespace muster::detail
