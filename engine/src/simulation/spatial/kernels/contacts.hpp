// The vector loops of Contacts. kernels.cpp includes it once for each instruction set.
// NOLINTBEGIN(misc-definitions-in-headers)

Extent survey(const Discs& discs) {
  return extent_of(discs.count, discs.x, discs.y, discs.radius, [&](std::size_t first) HWY_ATTR {
    return hn::LoadU(floats, discs.radius + first) >= all(0.0F);
  });
}

// In doubles, whose rounding is far below the margin of a halo. Lines past the range of an int become the
// last.
HWY_FLATTEN void key_discs(const Discs& shared_discs, const TileLayout& shared_layout,
                           std::uint32_t* HWY_RESTRICT keys) {
  const Discs discs = shared_discs;  // copies that the stores cannot alias
  const TileLayout layout = shared_layout;
  const double per_tile = 1 / static_cast<double>(layout.side);
  for (std::size_t disc = 0; disc < discs.count; ++disc) {
    const double halo =
        static_cast<double>(rounded_up(discs.radius[disc] + layout.largest)) * per_tile + 1e-6;
    const auto code = [&](float at, std::uint32_t lines) HWY_ATTR {
      const double shifted = static_cast<double>(at) * per_tile + 0x1p30;
      const double above = shifted > 0 ? shifted : 0;
      const double scaled = above < 0x1p31 - 1 ? above : 0x1p31 - 1;
      const auto line = static_cast<std::int32_t>(scaled);
      const double part = scaled - line;
      const auto sides = static_cast<std::int32_t>((part < halo ? 1.0 : 0.0) + (part > 1 - halo ? 2.0 : 0.0));
      return (static_cast<std::uint32_t>(line) & (lines - 1)) * 4 + static_cast<std::uint32_t>(sides);
    };
    const std::uint32_t key =
        TileKey::of(code(discs.x[disc], layout.columns), code(discs.y[disc], layout.rows));
    keys[disc] = key & (discs.radius[disc] >= 0 ? ~0U : 0U);
  }
}

HWY_FLATTEN std::size_t touching(const TileGroup& shared_group, const std::byte* records,
                                 std::size_t record_size, std::span<const std::uint32_t> near,
                                 std::uint32_t* found) {
  constexpr hn::CappedTag<float, tile_lanes> wide;
  constexpr hn::CappedTag<std::uint32_t, tile_lanes> indices;
  const TileGroup group = shared_group;  // a copy that the stores cannot alias
  std::size_t count = 0;
  for (const std::uint32_t place : near) {
    const auto& other = *reinterpret_cast<const TiledPoint*>(records + place * record_size);
    auto any = hn::FirstN(wide, 0);
    for (std::size_t lane = 0; lane < tile_lanes; lane += hn::MaxLanes(wide)) {
      const auto dx = hn::Load(wide, &group.x[lane]) - hn::Set(wide, other.at.x);
      const auto dy = hn::Load(wide, &group.y[lane]) - hn::Set(wide, other.at.y);
      const auto reach = hn::Load(wide, &group.radius[lane]) + hn::Set(wide, other.radius);
      const auto itself = hn::Load(indices, &group.place[lane]) == hn::Set(indices, place);
      any = hn::Or(any, hn::AndNot(hn::RebindMask(wide, itself), dx * dx + dy * dy <= reach * reach));
    }
    found[count] = place;
    count += hn::AllFalse(wide, any) ? 0 : 1;
  }
  return count;
}

// NOLINTEND(misc-definitions-in-headers)
