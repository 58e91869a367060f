// The storage of a layer's tiles.
#include "muster/core/error.hpp"
#include "muster/tiles/layout.hpp"

namespace muster::tiles {
namespace {

constexpr int in_block = Grid::block_side - 1;

Cell block_of(Cell cell) { return {cell.x & ~in_block, cell.y & ~in_block}; }
int place_in_block(Cell cell) { return (cell.y & in_block) * Grid::block_side + (cell.x & in_block); }

}  // namespace

Grid::Grid(CellRange range, std::vector<TileRef> cells) : range_(range), cells_(std::move(cells)) {
  if (range.empty() || std::ssize(cells_) != std::int64_t{range.columns()} * range.rows()) {
    misuse({"a Grid needs one tile for each cell of its range"});
  }
}

bool Grid::set(Cell cell, std::span<const TileRef> row) {
  if (!cells_.empty()) misuse({"a Grid that is a full rectangle cannot be changed"});
  if (std::ssize(row) > room_in_block(cell)) misuse({"a row of tiles must end within its block"});
  if (std::ranges::none_of(row, &TileRef::index)) return false;
  const Cell first = block_of(cell);
  const auto [block, added] = blocks_.try_emplace(first);
  for (int place = place_in_block(cell); const TileRef tile : row) {
    if (tile) block->second[place] = tile;
    ++place;
  }
  if (added) range_ = joined(range_, {first, {first.x + block_side, first.y + block_side}});
  return added;
}

TileRef Grid::at(Cell cell) const {
  if (!range_.contains(cell)) return {};
  if (!cells_.empty()) {
    return cells_[static_cast<std::size_t>(cell.y - range_.low.y) * range_.columns() + cell.x - range_.low.x];
  }
  const auto block = blocks_.find(block_of(cell));
  return block == blocks_.end() ? TileRef{} : block->second[place_in_block(cell)];
}

void Grid::hash(Hasher& hasher) const {
  hasher.add(std::array{range_.low.x, range_.low.y, range_.high.x, range_.high.y});
  hasher.add(std::uint64_t{blocks_.size()});
  if (!cells_.empty()) hasher.add_bytes(cells_.data(), cells_.size() * sizeof(TileRef));
  for (const auto& [first, block] : blocks_) {
    hasher.add(std::array{first.x, first.y});
    hasher.add_bytes(block.data(), sizeof block);
  }
}

}  // namespace muster::tiles
