// An agent's step, with the walls applied last. kernels.cpp includes it once for each instruction set.
// NOLINTBEGIN(misc-definitions-in-headers)

struct Step {
  Floats x;
  Floats y;
};

/// A step along one axis, as seen from the nearer edge of the cell to where it ends. That edge is at 0, and
/// the cell is on its positive side.
struct FromEdge {
  HWY_INLINE FromEdge(Floats inside, Floats step)
      : is_high(inside + step > all(0.5F)),
        from(pick(is_high, all(1) - inside, inside)),
        to(from + pick(is_high, all(0) - step, step)) {}

  HWY_INLINE Floats step_to(Floats end) const { return pick(is_high, from - end, end - from); }

  Mask is_high;
  Floats from;
  Floats to;
};

/// A body is in an open cell of its ClearanceMap, and is at most one cell wide there. A step is under half a
/// cell, so only the three cells at one corner can be in its way.
HWY_INLINE Step among_walls(const StepRules& rules, Floats x, Floats y, Step step, Floats radius,
                            Ints walls) {
  const Floats per_cell = all(1 / rules.cell_size);
  const Floats shift = map_shift(radius, rules);
  const Floats room = within(radius * per_cell - shift, all(least_map_radius), all(most_map_radius));
  const FromEdge across(place_in_cell(x, rules.origin.x, shift, rules), step.x * per_cell);
  const FromEdge down(place_in_cell(y, rules.origin.y, shift, rules), step.y * per_cell);
  const Ints in_column = pick(across.is_high, hn::ShiftRight<2>(walls), walls);
  const Mask beside = has(in_column, ClearanceMap::wall_bit(-1, 0));
  const Mask below = has(pick(down.is_high, hn::ShiftRight<6>(walls), walls), ClearanceMap::wall_bit(0, -1));
  const Mask diagonal =
      has(pick(down.is_high, hn::ShiftRight<6>(in_column), in_column), ClearanceMap::wall_bit(-1, -1));

  // A wall that ends at the corner is rounded there. One that goes on is flat.
  const Mask past_x = across.to < all(0);
  const Mask past_y = down.to < all(0);
  const Mask nearer_x = across.to > down.to;
  const Mask only_diagonal = unless(diagonal, either(beside, below));
  const Mask flat_x = either(unless(beside, unless(past_y, either(either(below, diagonal), past_x))),
                             both(only_diagonal, both(past_y, nearer_x)));
  const Mask flat_y = either(unless(below, unless(past_x, either(either(beside, diagonal), past_y))),
                             both(only_diagonal, unless(past_x, nearer_x)));
  const Floats squared = across.to * across.to + down.to * down.to;
  const Mask rounded =
      unless(both(either(either(beside, below), diagonal), squared < room * room), either(flat_x, flat_y));
  const Mask stays = has(walls, ClearanceMap::wall_bit(0, 0));

  // One who meets the corner head on is tipped to the side of its own cell.
  const auto off_corner = [&](const FromEdge& axis, Mask past) HWY_ATTR {
    const Floats least = room * pick(axis.to >= axis.from, all(0.2F), all(0.01F));
    return pick(past, hn::Min(axis.to, room * all(-0.01F)), hn::Max(axis.to, least));
  };
  const Step from_corner{off_corner(across, past_x), off_corner(down, past_y)};
  const Floats outward = room / length_of(from_corner.x, from_corner.y);

  const auto allowed = [&](const FromEdge& axis, Mask flat, Floats aslant, Floats wanted) HWY_ATTR {
    const Mask stopped = either(rounded, both(flat, axis.to < room));
    const Floats shortened = axis.step_to(pick(rounded, aslant * outward, room)) * all(rules.cell_size);
    return hn::IfThenZeroElse(stays, pick(stopped, shortened, wanted));
  };
  return {allowed(across, flat_x, from_corner.x, step.x), allowed(down, flat_y, from_corner.y, step.y)};
}

Vec2 slide(const StepRules& rules, Vec2 at, Vec2 step, float radius, std::uint32_t walls) {
  const Step allowed =
      among_walls(rules, all(at.x), all(at.y), {all(step.x), all(step.y)}, all(radius), whole(walls));
  return {hn::GetLane(allowed.x), hn::GetLane(allowed.y)};
}

HWY_FLATTEN void move(const AgentColumns& shared_agents, AgentRows& rows, const StepRules& shared_rules,
                      const Steer* steers, std::uint8_t* all_news) {
  constexpr float longest_push = 0.16F;       // in cells
  constexpr float least_push = 0.002F;        // in radii
  const AgentColumns agents = shared_agents;  // copies that the stores cannot alias
  const StepRules rules = shared_rules;
  for (std::size_t row = 0; row < agents.count; row += lanes) {
    const Floats radius = read(agents.radius + row);
    const Mask has_body = radius > all(0);
    Step push;
    Floats forward;
    Floats aside;
    hn::LoadInterleaved4(floats, reinterpret_cast<const float*>(steers + row), push.x, push.y, forward,
                         aside);
    push = {only(has_body, push.x), only(has_body, push.y)};
    const Ints news = only(has_body, read(all_news + row));
    if (const Mask stacked = has(news, agent_news::is_stacked); !hn::AllFalse(floats, stacked)) {
      const Ints dice = dice_for(read(agents.indices + row), whole(rules.tick));
      push.x += only(stacked, (fraction_of(dice) - all(0.5F)) * radius);
      push.y += only(stacked, (fraction_of(hn::ShiftRight<16>(dice)) - all(0.5F)) * radius);
    }
    // The last of a push is dropped, so that a crowd comes to a full stop.
    const Floats pushed = length_of(push.x, push.y);
    const Floats most_push = hn::Min(radius * all(0.5F), all(longest_push * rules.cell_size));
    const Floats push_share = only(pushed > hn::Abs(radius) * all(least_push),
                                   hn::Min(most_push / hn::Max(pushed, all(1e-12F)), all(1)));

    const Floats way_x = read(agents.heading_x + row);
    const Floats way_y = read(agents.heading_y + row);
    const Floats meant = read(&rows.step[row]);
    const Floats full = hn::Abs(meant);
    const Floats stride = hn::Min(full, all(longest_stride * rules.cell_size));
    forward = pick(has_body, forward, all(1)) * stride;
    aside = only(has_body, aside) * stride;
    Step step{push.x * push_share + (way_x * forward - way_y * aside),
              push.y * push_share + (way_y * forward + way_x * aside)};

    const Floats x = read(&rows.x[row]);
    const Floats y = read(&rows.y[row]);
    const Ints walls = read(&rows.ground[row]) & whole(0xffff);
    if (!hn::AllTrue(floats, lacks(walls, 0xffff))) step = among_walls(rules, x, y, step, radius, walls);
    write(&rows.x[row], without_minus_zero(x + step.x));
    write(&rows.y[row], without_minus_zero(y + step.y));

    const Floats progress = step.x * way_x + step.y * way_y;
    const Mask walks = full > all(0);
    const Ints change = pick(progress >= stride * all(0.15F), whole(-3), whole(1));
    const Ints blocked = only(walks, hn::Min(hn::Max(read(agents.blocked_ticks + row) + change, whole(0)),
                                             whole(most_blocked_ticks)));
    write(agents.blocked_ticks + row, blocked);
    const Mask to_place = both(walks, is_kind(read(agents.kind + row), NavGoal::Kind::place));
    const Mask goes_on = full > stride;
    const Mask there =
        unless(both(meant < all(0), either(progress >= stride * all(0.5F), full <= all(1e-30F))), goes_on);
    const Ints for_place = (news & whole(agent_news::meets_arrived)) |
                           only(there, whole(agent_news::is_there)) |
                           only(less(whole(3), blocked), whole(agent_news::is_blocked));
    write(all_news + row, only(to_place, for_place) | only(goes_on, whole(agent_news::goes_on)));
  }
}

// NOLINTEND(misc-definitions-in-headers)
