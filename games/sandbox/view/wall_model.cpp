#include "sandbox/view/wall_model.hpp"

namespace sandbox {
namespace {

using namespace muster;

constexpr Color wall_color = Color::hex(0x8d97a3);

bool is_wall(NavCell cell) { return cell == NavCell::wall; }
bool is_barrier(NavCell cell) { return !is_wall(cell) && !is_open(cell); }

// Each run of walls along a row, joined with those like it in the rows below. It stops once it has over
// `most`.
std::vector<GridBox> wall_blocks(const NavGrid& grid, bool (*is_shown)(NavCell), std::size_t most) {
  std::vector<GridBox> blocks;
  std::vector<std::size_t> latest_from(grid.width, SIZE_MAX);  // by column
  for (std::int32_t row = 0; row < grid.height && blocks.size() <= most; ++row) {
    for (std::int32_t first = 0, end = 0; first < grid.width; first = end + 1) {
      for (end = first; end < grid.width && is_shown(grid.at({end, row}));) ++end;
      if (end == first) continue;
      if (const std::size_t above = latest_from[first];
          above != SIZE_MAX && blocks[above].high == GridCell{end, row}) {
        ++blocks[above].high.y;
      } else {
        latest_from[first] = blocks.size();
        blocks.push_back({{first, row}, {end, row + 1}});
      }
    }
  }
  return blocks;
}

}  // namespace

void WallModel::remake(const NavGrid& grid) {
  constexpr std::size_t most_blocks = 5000;
  model_.reset();
  plan_.reset();
  const std::vector<GridBox> blocks = wall_blocks(grid, of_barriers_ ? is_barrier : is_wall, most_blocks);
  if (blocks.size() > most_blocks) {
    Image plan{{grid.width, grid.height}, std::vector<Color>(grid.cells.size())};
    std::ranges::transform(grid.cells, plan.pixels.begin(),
                           [](NavCell cell) { return is_open(cell) ? Color::hex(0x35523c) : wall_color; });
    plan_.emplace(std::move(plan));
    return;
  }
  Mesh mesh;
  for (const GridBox block : blocks) {
    const Box box = grid.box_of(block);
    mesh.append(box_mesh({box.size().x, height_, box.size().y}),
                glm::vec3(box.centre().x, 0, box.centre().y));
  }
  if (!blocks.empty()) model_.emplace(std::move(mesh));
}

void WallModel::draw(const NavGrid& grid, DrawList& list) {
  if (grid != shown_) {
    const auto is_shown = of_barriers_ ? is_barrier : is_wall;
    if (grid.area() != shown_.area() || !std::ranges::equal(grid.cells, shown_.cells, {}, is_shown, is_shown))
      remake(grid);
    shown_ = grid;
  }
  if (model_)
    list.props.push_back({.model = *model_, .color = of_barriers_ ? Color::hex(0x9a6b3c) : wall_color});
  if (plan_ && !list.ground.picture) list.ground = {grid.area(), {}, plan_};
}

}  // namespace sandbox
