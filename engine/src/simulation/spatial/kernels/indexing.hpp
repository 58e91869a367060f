// The vector loops that rebuild an index. kernels.cpp includes it once for each instruction set.
// NOLINTBEGIN(misc-definitions-in-headers)

HWY_INLINE auto in_layer(const Points& points, std::size_t first, std::size_t layer) {
  const auto members =
      hn::And(load_ints(points.layer + first) == all(layer), counting_from(first) < all(points.count));
  return hn::RebindMask(floats, members);
}

std::uint32_t list_layers(const Points& points) {
  std::uint32_t layers = 0;
  for (std::size_t point = 0; point < points.count; ++point)
    layers |= 1U << std::min(points.layer[point], max_layers);
  return layers;
}

Extent measure(const Points& points, std::uint32_t layer) {
  return extent_of(points.count, points.x, points.y, points.reach, [&](std::size_t first) HWY_ATTR {
    const Floats x = hn::LoadU(floats, points.x + first);
    return hn::And(in_layer(points, first, layer), x == x);  // NOLINT(misc-redundant-expression): not NaN
  });
}

// The same arithmetic as GridAxis::coordinate, followed by the wrap.
HWY_INLINE Ints wrapped(Floats scaled, const GridAxis& axis) {
  return hn::And(hn::ConvertTo(ints, hn::Min(scaled, all(axis.last))), all(std::size_t{axis.mask}));
}

void assign(const Points& points, std::uint32_t layer, const Grid& shared_grid, std::uint32_t* cells) {
  const Grid grid = shared_grid;  // a copy that `cells` cannot alias
  for (std::size_t first = 0; first < points.count; first += lanes) {
    const Floats x = hn::LoadU(floats, points.x + first);
    const Floats y = hn::LoadU(floats, points.y + first);
    const auto inside = hn::And(hn::And(x >= all(grid.box.low.x), x <= all(grid.box.high.x)),
                                hn::And(y >= all(grid.box.low.y), y <= all(grid.box.high.y)));
    const auto kept = hn::And(inside, in_layer(points, first, layer));
    const Ints column =
        wrapped(hn::IfThenElseZero(kept, (x - all(grid.box.low.x)) * all(grid.per_cell)), grid.x);
    const Ints row =
        wrapped(hn::IfThenElseZero(kept, (y - all(grid.box.low.y)) * all(grid.per_cell)), grid.y);
    const Ints cell = all(std::size_t{grid.first_cell}) + row * all(std::size_t{grid.x.cells}) + column;
    hn::StoreU(hn::IfThenElse(hn::RebindMask(ints, kept), cell, load_ints(cells + first)), ints,
               reinterpret_cast<std::int32_t*>(cells + first));
  }
}

HWY_FLATTEN std::size_t list_changed(const IndexedPoints& shared_old, const IndexedPoints& shared_now,
                                     std::size_t count, std::uint32_t* list) {
  const IndexedPoints old = shared_old;  // copies that the stores cannot alias
  const IndexedPoints now = shared_now;
  std::size_t listed = 0;
  for (std::size_t first = 0; first < count; first += lanes) {
    const auto differing_bits = [first](const auto* a, const auto* b) HWY_ATTR {
      const hn::Rebind<std::remove_cvref_t<decltype(*a)>, decltype(ints)> kind;
      return hn::BitCast(ints, hn::Xor(hn::LoadU(kind, a + first), hn::LoadU(kind, b + first)));
    };
    const Ints rest =
        hn::Or(hn::Or(differing_bits(old.x, now.x), differing_bits(old.y, now.y)),
               hn::Or(differing_bits(old.index, now.index), differing_bits(old.generation, now.generation)));
    const auto outside = load_ints(now.cell + first) == all(std::size_t{no_cell});
    const Ints any = hn::Or(differing_bits(old.cell, now.cell), hn::IfThenZeroElse(outside, rest));
    const auto changed = hn::AndNot(any == hn::Zero(ints), counting_from(first) < all(count));
    listed += store_slots(first, hn::RebindMask(floats, changed), list + listed);
  }
  return listed;
}

HWY_FLATTEN std::size_t move_in_cells(const Cells& cells, const IndexedPoints& shared_old,
                                      const IndexedPoints& shared_now, std::span<const std::uint32_t> listed,
                                      std::uint32_t* others) {
  const IndexedPoints old = shared_old;
  const IndexedPoints now = shared_now;
  std::array<std::uint32_t, chunk_rows> staying;
  std::array<std::uint32_t, chunk_rows> starts;
  std::size_t count = 0;
  std::size_t stayers = 0;
  for (const std::uint32_t point : listed) {
    const std::uint32_t differs = (old.cell[point] ^ now.cell[point]) |
                                  (old.index[point] ^ now.index[point]) |
                                  (old.generation[point] ^ now.generation[point]);
    others[count] = staying[stayers] = point;
    count += differs != 0 ? 1 : 0;
    stayers += differs == 0 ? 1 : 0;
  }
  // In separate loops, all that they read is on its way at once.
  for (std::size_t next = 0; next < stayers; ++next) starts[next] = cells.starts[now.cell[staying[next]]];
  for (std::size_t next = 0; next < stayers; ++next) {
    MUSTER_PREFETCH(cells.index + starts[next]);
    MUSTER_PREFETCH(cells.x + starts[next]);
    MUSTER_PREFETCH(cells.y + starts[next]);
  }
  for (std::size_t next = 0; next < stayers; ++next) {
    const std::uint32_t point = staying[next];
    const std::uint32_t index = now.index[point];
    std::size_t slot = starts[next];
    std::intptr_t lane = 0;
    while ((lane = hn::FindFirstTrue(ints, load_ints(cells.index + slot) == all(std::size_t{index}))) < 0)
      slot += lanes;
    cells.x[slot + lane] = now.x[point];
    cells.y[slot + lane] = now.y[point];
  }
  return count;
}

// NOLINTEND(misc-definitions-in-headers)
