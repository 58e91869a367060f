#include "muster/navigation/fog_of_war.hpp"

#include "simulation/navigation/clearance.hpp"

namespace muster::detail {
namespace {

/// Lights what one eye sees, by casting shadows through each quarter around it, a row at a time.
class ShadowCaster {
 public:
  ShadowCaster(const NavGrid& grid, FogEye eye, std::vector<std::uint8_t>& cells)
      : grid_(&grid),
        cells_(cells.data()),
        eye_(eye.cell),
        sight_(std::min<std::int32_t>(eye.sight, static_cast<std::int32_t>(FogRevealer::furthest_in_cells))),
        team_(static_cast<std::uint8_t>(1U << eye.team % FogRevealer::teams)) {}

  /// Returns how much work that was, in cells.
  std::size_t look() {
    if (!grid_->bounds().contains(eye_) || is_all_lit()) return work_;
    cells_[eye_.y * grid_->width + eye_.x] |= team_;
    for (const GridCell ahead : {GridCell{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) scan(ahead, 1, {-1, 1}, {1, 1});
    return work_;
  }

 private:
  struct Slope {
    std::int32_t aside;
    std::int32_t ahead;
  };

  std::int32_t half_width(std::int32_t away) const {
    return static_cast<std::int32_t>(std::sqrt(static_cast<float>(sight_ * sight_ - away * away)));
  }

  /// As it is for most of a crowd.
  bool is_all_lit() {
    for (std::int32_t row = std::max(eye_.y - sight_, 0); row <= std::min(eye_.y + sight_, grid_->height - 1);
         ++row) {
      const std::int32_t reach = half_width(row - eye_.y);
      std::uint8_t lit = team_;
      const std::uint8_t* const cells = cells_ + std::ptrdiff_t{row} * grid_->width;
      for (const std::uint8_t cell :
           std::span(cells + std::max(eye_.x - reach, 0), cells + std::min(eye_.x + reach + 1, grid_->width)))
        lit &= cell;
      work_ += 4;
      if (lit == 0) return false;
    }
    return true;
  }

  /// Goes on from the row at `depth`, between two rays.
  void scan(GridCell ahead, std::int32_t depth, Slope low, Slope high) {
    for (; depth <= sight_; ++depth) {
      // The cells that the rays meet, with an offset that keeps the divisions from rounding toward zero.
      const std::int32_t first = (2 * depth * (low.aside + low.ahead) + low.ahead) / (2 * low.ahead) - depth;
      const std::int32_t last =
          depth - (2 * depth * (high.ahead - high.aside) + high.ahead) / (2 * high.ahead);
      const std::int32_t reach = half_width(depth);
      bool in_shadow = true;
      for (std::int32_t aside = first; aside <= last; ++aside) {
        const GridCell cell{eye_.x + ahead.x * depth + ahead.y * aside,
                            eye_.y + ahead.y * depth + ahead.x * aside};
        const bool is_wall = grid_->at(cell) == NavCell::wall;
        const bool middle_is_lit =
            aside * low.ahead >= depth * low.aside && aside * high.ahead <= depth * high.aside;
        if ((is_wall || middle_is_lit) && std::abs(aside) <= reach && grid_->bounds().contains(cell))
          cells_[cell.y * grid_->width + cell.x] |= team_;
        const Slope edge{2 * aside - 1, 2 * depth};
        if (is_wall && !in_shadow) scan(ahead, depth + 1, low, edge);
        if (!is_wall && in_shadow && aside != first) low = edge;
        in_shadow = is_wall;
        ++work_;
      }
      if (in_shadow) return;
    }
  }

  const NavGrid* grid_;
  std::uint8_t* cells_;
  GridCell eye_;
  std::int32_t sight_;
  std::uint8_t team_;
  std::size_t work_ = 1;
};

void list_eyes(const Storage& storage, PlaceField revealers, const NavGrid& grid, std::vector<FogEye>& eyes) {
  storage.visit(revealers.terms, [&](const Rows& rows) {
    std::array<float, chunk_rows> x;
    std::array<float, chunk_rows> y;
    revealers.read(rows, x.data(), y.data());
    const ColumnSet columns = rows.columns_of(type_id<FogRevealer>);
    for (std::size_t row = 0; row < rows.end; ++row) {
      const auto [sight, team] = load<FogRevealer>(columns, row);
      if (team >= FogRevealer::teams) misuse({"a FogRevealer's team must be below 8"});
      const float cells = clamp(sight / grid.cell_size, 0, FogRevealer::furthest_in_cells);
      eyes.push_back({grid.cell_at({x[row], y[row]}), static_cast<std::uint16_t>(cells),
                      static_cast<std::uint16_t>(team)});
    }
  });
}

}  // namespace

void update_fog(World& world, PlaceField revealers, std::uint64_t tick) {
  constexpr std::uint64_t ticks_between_looks = 10;
  constexpr std::size_t work_a_tick = 30'000;
  const auto& grid = world.singleton<NavGrid>();
  require_sound(grid);
  auto& fog = world.ensure_singleton<FogOfWar>();
  const std::size_t count = grid.cells.size();
  if (fog.bounds != grid.bounds() || fog.visible.size() != count || fog.explored.size() != count ||
      fog.looked_at.size() != count) {
    const std::vector<std::uint8_t> dark(count);
    fog = {grid.bounds(), dark, dark, dark, {}};
  }
  if (fog.eyes.empty()) {
    if (tick % ticks_between_looks != 0) return;
    list_eyes(world.storage(), revealers, grid, fog.eyes);
  }

  // In a scattered order, the first few of a crowd light nearly all that the others would. It is a prime.
  constexpr std::uint64_t scatter = 2'654'435'761;
  for (std::size_t work = 0; work < work_a_tick && fog.eyes_done < fog.eyes.size(); ++fog.eyes_done)
    work += ShadowCaster(grid, fog.eyes[fog.eyes_done * scatter % fog.eyes.size()], fog.looked_at).look();
  if (fog.eyes_done < fog.eyes.size()) return;

  std::transform(fog.explored.begin(), fog.explored.end(), fog.looked_at.begin(), fog.explored.begin(),
                 std::bit_or<std::uint8_t>{});
  fog.visible.swap(fog.looked_at);
  std::ranges::fill(fog.looked_at, 0);
  fog.eyes.clear();
  fog.eyes_done = 0;
}

}  // namespace muster::detail
