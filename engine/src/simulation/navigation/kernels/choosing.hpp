// Which way each agent wants to go. kernels.cpp includes it once for each instruction set.
// NOLINTBEGIN(misc-definitions-in-headers)

HWY_INLINE Mask is_kind(Ints kind, NavGoal::Kind one) { return same(kind, whole(static_cast<int>(one))); }
HWY_INLINE Mask before(std::size_t first, std::size_t end) {
  return less(hn::Iota(ints, 0), whole(static_cast<std::int64_t>(end - first)));
}

/// As `size_for`, less one and halved: how far, in cells, a body's ClearanceMap lies from the grid.
HWY_INLINE Floats map_shift(Floats radius, const StepRules& rules) {
  const Floats across =
      within(all(2) * (radius * all(1 / rules.cell_size)), all(1), all(2 * NavAgent::widest_in_cells));
  return (hn::Ceil(across) - all(1)) * all(0.5F);
}

/// Where in its cell of that map a body is, from 0 to 1.
HWY_INLINE Floats place_in_cell(Floats at, float origin, Floats shift, const StepRules& rules) {
  const Floats on_map = (at - (all(origin) + shift * all(rules.cell_size))) * all(1 / rules.cell_size);
  return on_map - hn::Floor(on_map);
}

/// Bits that look random, and differ from entity to entity.
HWY_INLINE Ints dice_for(Ints index, Ints moment) {
  constexpr hn::RebindToUnsigned<decltype(ints)> words;
  auto value = hn::BitCast(words, index) * hn::Set(words, 0x9e3779b9U) + hn::BitCast(words, moment);
  value = (value ^ hn::ShiftRight<15>(value)) * hn::Set(words, 0x2c1b3c6dU);
  value = (value ^ hn::ShiftRight<12>(value)) * hn::Set(words, 0x297a2d39U);
  return hn::BitCast(ints, value ^ hn::ShiftRight<15>(value));
}

HWY_INLINE Floats fraction_of(Ints dice) { return to_floats(dice & whole(0xffff)) * all(1.0F / 0x10000); }

HWY_FLATTEN BodyExtent survey(const AgentColumns& shared_agents, const AgentRows& rows,
                              const StepRules& shared_rules, std::uint8_t* run_ends) {
  const AgentColumns agents = shared_agents;  // copies that the stores cannot alias
  const StepRules rules = shared_rules;
  Floats low_x = all(infinity);
  Floats low_y = low_x;
  Floats high_x = all(-infinity);
  Floats high_y = high_x;
  Floats largest = all(0);
  for (std::size_t row = 0; row < agents.count; row += lanes) {
    const Mask used = before(row, agents.count);
    const Floats x = pick(used, read(&rows.x[row]), all(rows.x[0]));
    const Floats y = pick(used, read(&rows.y[row]), all(rows.y[0]));
    low_x = hn::Min(low_x, x);
    low_y = hn::Min(low_y, y);
    high_x = hn::Max(high_x, x);
    high_y = hn::Max(high_y, y);
    largest = hn::Max(largest, only(used, read(agents.radius + row)));

    const auto alike = [row](const auto* column) HWY_ATTR {
      return hn::RebindMask(floats, read(column + row) == read(column + row + 1));
    };
    const Mask same_area = both(both(alike(agents.low_x), alike(agents.low_y)),
                                both(alike(agents.high_x), alike(agents.high_y)));
    const Mask same_size =
        map_shift(read(agents.radius + row), rules) == map_shift(read(agents.radius + row + 1), rules);
    const Mask same_kind =
        both(both(alike(agents.kind), alike(agents.set)), both(alike(agents.travel), same_size));
    const Mask other_place = unless(is_kind(read(agents.kind + row), NavGoal::Kind::place), same_area);
    write(run_ends + row, pick(unless(same_kind, other_place), whole(0), whole(1)));
  }
  const auto least = [](Floats values) HWY_ATTR {
    return clamp(hn::GetLane(hn::MinOfLanes(floats, values)), -1e18F, 1e18F);
  };
  const auto most = [](Floats values) HWY_ATTR {
    return clamp(hn::GetLane(hn::MaxOfLanes(floats, values)), -1e18F, 1e18F);
  };
  return {{{least(low_x), least(low_y)}, {most(high_x), most(high_y)}}, most(largest), 0, 0, agents.count};
}

HWY_FLATTEN GroundFound read_ground(const GroundSource& shared_source, AgentRows& rows, std::size_t first,
                                    std::size_t end) {
  const GroundSource source = shared_source;  // a copy that the stores cannot alias
  const GridBox known = source.known;
  const Vec2 past = corner_of(source.map->bounds().high);
  const std::uint16_t* const all_walls = &source.map->walls()[source.map->index_of({})];
  const Ints stride = whole(source.map->stride());
  Ints low_x = whole(INT32_MAX);
  Ints low_y = low_x;
  Ints high_x = whole(INT32_MIN);
  Ints high_y = high_x;
  Ints lost = whole(-1);
  Mask any_in_wall = hn::FirstN(floats, 0);
  for (std::size_t row = first; row < end; row += lanes) {
    const Mask used = before(row, end);
    const auto line_of = [&](const AgentArray<float>& at, float origin, float limit) HWY_ATTR {
      const Floats on_map =
          (pick(used, read(&at[row]), all(at[first])) - all(origin)) * all(source.frame.per_cell);
      return truncated(hn::Floor(pick(on_map >= all(0), hn::Min(on_map, all(limit)), all(-1))));
    };
    const Ints x = line_of(rows.x, source.frame.origin.x, past.x);
    const Ints y = line_of(rows.y, source.frame.origin.y, past.y);
    const Ints walls = look_up(all_walls, y * stride + x);
    Ints code = whole(flow::unknown);
    if (!known.empty()) {
      const Mask is_known = both(unless(less(x, whole(known.high.x)), less(x, whole(known.low.x))),
                                 unless(less(y, whole(known.high.y)), less(y, whole(known.low.y))));
      const Ints index = only(is_known, y - whole(known.low.y)) * whole(known.columns()) +
                         only(is_known, x - whole(known.low.x));
      code = pick(is_known, look_up(source.codes, index), code);
    }
    write(&rows.ground[row], walls | hn::ShiftLeft<AgentRows::code_shift>(code));

    const Mask in_wall = has(walls, ClearanceMap::wall_bit(0, 0));
    any_in_wall = either(any_in_wall, in_wall);
    lost = pick(unless(both(used, same(code, whole(flow::unknown))), in_wall),
                hn::Iota(ints, static_cast<std::int32_t>(row)), lost);
    low_x = hn::Min(low_x, x);
    low_y = hn::Min(low_y, y);
    high_x = hn::Max(high_x, x);
    high_y = hn::Max(high_y, y);
  }
  const auto least = [](Ints values) HWY_ATTR { return hn::GetLane(hn::MinOfLanes(ints, values)); };
  const auto most = [](Ints values) HWY_ATTR { return hn::GetLane(hn::MaxOfLanes(ints, values)); };
  return {{{least(low_x), least(low_y)}, {most(high_x) + 1, most(high_y) + 1}},
          !hn::AllFalse(floats, any_in_wall),
          most(lost)};
}

struct Way {
  Floats x;
  Floats y;
  Floats distance;  // to the goal, if it is that way
};

/// For those who need no flow: straight at the nearest spot that is well inside the goal. In a goal's cell
/// but outside the goal, it goes no further than that cell, which may be only the nearest to the goal.
HWY_INLINE Way straight_way(const AgentColumns& agents, const AgentRows& rows, const StepRules& rules,
                            std::size_t row, Mask at_goal, Mask to_place) {
  const Floats radius = read(agents.radius + row);
  const auto is_between = [row](const float* at, const float* low, const float* high) HWY_ATTR {
    return both(read(at + row) >= read(low + row), read(at + row) <= read(high + row));
  };
  const Mask inside = both(is_between(rows.x.data(), agents.low_x, agents.high_x),
                           is_between(rows.y.data(), agents.low_y, agents.high_y));
  const Mask keeps_to_cell = unless(at_goal, both(inside, to_place));
  const auto along = [&](const float* at, const float* low_edge, const float* high_edge,
                         float origin) HWY_ATTR {
    const Floats from = read(at + row);
    const Floats low = read(low_edge + row);
    const Floats high = read(high_edge + row);
    const Floats inset = hn::Min((high - low) * all(0.5F), radius * all(radii_into_area));
    const Floats to_spot = within(from, low + inset, high - inset) - from;
    if (hn::AllFalse(floats, keeps_to_cell)) return to_spot;
    const Floats to_edge =
        all(0) - place_in_cell(from, origin, map_shift(radius, rules), rules) * all(rules.cell_size);
    const Floats in_cell = pick(to_place, within(to_spot, to_edge, to_edge + all(rules.cell_size)),
                                to_edge + all(rules.cell_size / 2));
    return pick(keeps_to_cell, in_cell, to_spot);
  };
  const Floats x = along(rows.x.data(), agents.low_x, agents.high_x, rules.origin.x);
  const Floats y = along(rows.y.data(), agents.low_y, agents.high_y, rules.origin.y);
  const Floats distance = length_of(x, y);
  const Floats per_distance = all(1) / hn::Max(distance, all(1e-12F));
  return {x * per_distance, y * per_distance, distance};
}

HWY_INLINE Ints cell_keys(const BodyLayout& layout, Floats x, Floats y, Floats radius) {
  const auto line_of = [](Floats at, float origin, float per_cell, std::uint32_t mask,
                          std::uint32_t lines) HWY_ATTR {
    return hn::Min(truncated(within((at - all(origin)) * all(per_cell), all(0), all(1e9F))) & whole(mask),
                   whole(lines - 1));
  };
  const auto& [usual, large] = layout.levels;
  const Ints column = line_of(x, layout.origin.x, layout.per_cell.x, layout.column_mask, layout.columns);
  const Ints fine = line_of(y, layout.origin.y, layout.per_cell.y, layout.row_mask, usual.rows);
  const Ints row =
      pick(radius > all(usual.radius),
           whole(large.first_row) + hn::ShiftRightSame(fine, static_cast<int>(large.row_shift)), fine);
  return pick(radius > all(0), hn::ShiftLeft<16>(row) | column, whole(BodyGrid::no_key));
}

HWY_FLATTEN void choose_ways(const AgentColumns& shared_agents, AgentRows& rows,
                             const StepRules& shared_rules, const std::uint32_t* arrivals,
                             const BodyGrid& bodies, std::size_t first) {
  constexpr float holding_weight = 1e3F;
  constexpr float resting_weight = 0.15F;
  constexpr float most_added_weight = 4;
  constexpr std::int32_t stuck_ticks = 20;
  const AgentColumns agents = shared_agents;  // copies that the stores cannot alias
  const StepRules rules = shared_rules;
  const BodyLayout layout = bodies.layout();
  auto* const shapes = reinterpret_cast<float*>(bodies.shapes() + first);
  auto* const motions = reinterpret_cast<float*>(bodies.motions() + first);
  std::uint32_t* const keys = bodies.keys() + first;
  for (std::size_t row = 0; row < agents.count; row += lanes) {
    const Ints kind = read(agents.kind + row);
    const Ints code = hn::ShiftRight<AgentRows::code_shift>(read(&rows.ground[row])) & whole(0xff);
    const Ints arrival = read(arrivals + row);
    const Mask to_place = is_kind(kind, NavGoal::Kind::place);
    const Mask arrived = both(to_place, same(read(agents.arrival + row), arrival));
    const Mask chases = unless(is_kind(kind, NavGoal::Kind::nearest), same(code, whole(flow::unknown)));
    const Mask walks =
        either(either(unless(to_place, arrived), chases), is_kind(kind, NavGoal::Kind::straight));

    const Ints entry = hn::ShiftLeft<3>(code);
    Way way{hn::BitCast(floats, gather(&flow::directions[0].x, entry)),
            hn::BitCast(floats, gather(&flow::directions[0].y, entry)), all(infinity)};
    if (const Mask direct = unless(walks, less(code, whole(flow::goal_in_sight)));
        !hn::AllFalse(floats, direct)) {
      const Way straight = straight_way(agents, rows, rules, row, same(code, whole(flow::at_goal)), to_place);
      way = {pick(direct, straight.x, way.x), pick(direct, straight.y, way.y),
             pick(direct, straight.distance, way.distance)};
    }
    const Floats full_step = hn::Max(read(agents.speed + row), all(0)) * all(rules.seconds);
    const Floats step = only(walks, hn::Min(way.distance, full_step));
    const Mask moves = step > full_step * all(1e-4F);
    const Floats way_x = only(moves, way.x);
    const Floats way_y = only(moves, way.y);
    write(&rows.step[row],
          pick(both(walks, way.distance <= full_step), all(-1e-30F) - only(moves, step), step));
    write(agents.heading_x + row, pick(moves, without_minus_zero(way_x), read(agents.heading_x + row)));
    write(agents.heading_y + row, pick(moves, without_minus_zero(way_y), read(agents.heading_y + row)));
    write(agents.arrival + row, only(arrived, arrival));

    // Those who are stuck take turns to be the stronger, which breaks an arch across a gate.
    Floats weight = pick(moves, all(1),
                         pick(is_kind(kind, NavGoal::Kind::hold), all(holding_weight), all(resting_weight)));
    if (const Mask stuck = both(moves, less(whole(stuck_ticks), read(agents.blocked_ticks + row)));
        !hn::AllFalse(floats, stuck)) {
      const Ints index = read(agents.indices + row) & whole(max_entities - 1);
      const Floats luck =
          fraction_of(dice_for(index, hn::ShiftRight<5>(index + whole(rules.tick & 0xffffffU))));
      weight += only(stuck, luck * luck * luck * all(most_added_weight));
    }
    const Ints tag =
        read(agents.team + row) | (arrival & whole(BodyMotion::goal_bits)) |
        only(arrived, whole(BodyMotion::has_arrived)) |
        only(same(read(agents.travel + row), whole(static_cast<int>(Travel::fly))), whole(BodyMotion::flies));
    const Floats x = read(&rows.x[row]);
    const Floats y = read(&rows.y[row]);
    const Floats radius = read(agents.radius + row);
    const Floats bulk = within(radius, all(1e-4F), all(1e6F));
    hn::StoreInterleaved4(x, y, bulk, read(agents.enemy_gap + row), floats, shapes + 4 * row);
    hn::StoreInterleaved4(way_x, way_y, bulk * bulk * weight, hn::BitCast(floats, tag), floats,
                          motions + 4 * row);
    write(keys + row, cell_keys(layout, x, y, radius));
  }
}

// NOLINTEND(misc-definitions-in-headers)
