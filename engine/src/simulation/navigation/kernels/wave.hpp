// The cost of a cell, from its neighbours'. kernels.cpp includes it once for each instruction set.
// NOLINTBEGIN(misc-definitions-in-headers)

/// A cell's neighbours on the two sides of one axis: the one in line, and the diagonal ones beside that.
struct AxisSide {
  Ints next;
  Ints behind;
  Ints ahead;
};

struct Crossing {
  Ints cost;
  Ints code;
};

/// `may_lean` says whether the cells that a diagonal would pass allow that.
HWY_INLINE Crossing cross_by(const AxisSide& back, const AxisSide& front, Mask may_lean_behind,
                             Mask may_lean_ahead, Ints weight, std::uint32_t axis) {
  const Mask forward = less(front.next, back.next);
  const Ints next = hn::Min(front.next, back.next);
  const Ints behind = pick(may_lean_behind, pick(forward, front.behind, back.behind), whole(flow::unseen));
  const Ints ahead = pick(may_lean_ahead, pick(forward, front.ahead, back.ahead), whole(flow::unseen));
  const Ints corner = hn::Min(behind, ahead);

  // The wave reaches the corner `lead` before the cell in line, which tells its angle.
  const Floats full = to_floats(weight) * all(flow::cell_cost);
  const Floats steepest = to_floats(weight) * all(flow::diagonal_cost / 2.0F);
  const Floats lead = within(to_floats(next - corner), all(0), steepest);
  const Ints rest = truncated(hn::Sqrt(full * full - lead * lead) + all(0.5F));
  const Ints cost = hn::Min(next + rest, corner + truncated(steepest + steepest));
  const Ints octant = whole(axis) | only(forward, whole(flow::forward)) |
                      only(less(ahead, behind), whole(flow::leans_forward));
  const Floats slant = lead / steepest * all(flow::slants - 1) + all(0.5F);
  return {
      pick(less(next, whole(flow::queued)), cost, whole(flow::unseen)),
      truncated(to_floats(octant) * all(flow::slants) + slant) | hn::ShiftLeft<8>(hn::ShiftRight<1>(octant))};
}

HWY_FLATTEN void cost_cells(const WaveRules& shared_rules, std::span<const std::uint32_t> cells,
                            std::uint32_t* costs, std::uint32_t* codes) {
  const WaveRules rules = shared_rules;  // a copy that the stores cannot alias
  const std::ptrdiff_t stride = rules.stride;
  for (std::size_t first = 0; first < cells.size(); first += lanes) {
    const Ints cell = read(&cells[first]);
    const Ints x = cell & whole(0xffff);
    const Ints y = hn::ShiftRight<16>(cell);
    const Ints index = truncated(to_floats(y) * all(static_cast<float>(stride - 2))) + y + y + x;
    std::array<std::uint32_t, lanes> indices;
    write(indices.data(), index);
    for (const std::uint32_t one : indices) hwy::Prefetch(rules.codes + one);
    const auto row_at = [&](std::ptrdiff_t offset) HWY_ATTR {
      std::array<Floats, 4> bits;
      gather_four([&](std::size_t lane) { return rules.costs + indices[lane] + offset - 1; }, bits[0],
                  bits[1], bits[2], bits[3]);
      return AxisSide{hn::BitCast(ints, bits[1]), hn::BitCast(ints, bits[0]), hn::BitCast(ints, bits[2])};
    };
    const Ints in_row = gather(rules.ground - 1, index);
    const Ints weight = hn::ShiftRight<8>(in_row) & whole(0xff);

    // A diagonal passes a cell that must be no wall, and not much dearer than this one.
    const auto allows = [&](Ints ground)
                            HWY_ATTR { return less((ground - whole(1)) & whole(0xff), weight + weight); };
    const AxisSide above = row_at(-stride);
    const AxisSide level = row_at(0);
    const AxisSide below = row_at(stride);
    const Crossing across =
        cross_by({level.behind, above.behind, below.behind}, {level.ahead, above.ahead, below.ahead},
                 allows(gather(rules.ground - stride, index)), allows(gather(rules.ground + stride, index)),
                 weight, 0);
    const Crossing down =
        cross_by(above, below, allows(in_row), allows(hn::ShiftRight<16>(in_row)), weight, flow::vertical);
    const Ints cost = hn::Min(across.cost, down.cost);

    const auto outside = [](Ints at, std::int32_t low, std::int32_t high) HWY_ATTR {
      return to_floats(hn::Max(hn::Max(whole(low) - at, at - whole(high - 1)), hn::Zero(ints)));
    };
    const Floats to_x = outside(x, rules.toward.low.x, rules.toward.high.x);
    const Floats to_y = outside(y, rules.toward.low.y, rules.toward.high.y);
    const Floats left = to_floats(whole(rules.longest) - cost) * all(1.0F / flow::cell_cost);
    write(costs + first,
          pick(both(left >= all(0), to_x * to_x + to_y * to_y <= left * left), cost, whole(flow::unseen)));
    write(codes + first, pick(less(down.cost, across.cost), down.code, across.code));
  }
}

// NOLINTEND(misc-definitions-in-headers)
