// Reading tilesets into a map's one list of tiles.
#pragma once

#include "simulation/tiles/sources.hpp"

namespace muster::tiles::reading {

/// Where a tileset's tiles are in the map's list.
struct TileSpan {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
  std::map<std::uint32_t, std::uint32_t> by_id;  ///< for a collection of images, whose ids have gaps

  /// Why tiles have no picture, by their ids. `all_tiles` stands for the whole tileset.
  std::map<std::uint32_t, std::exception_ptr> unusable;
  static constexpr std::uint32_t all_tiles = UINT32_MAX;

  /// 0 if there is no such tile.
  std::uint32_t index_of(std::uint32_t id) const;
};

/// Turns the tile numbers of one file, a map or a template, into the map's.
class TileNumbering {
 public:
  void add(std::uint32_t first_number, std::shared_ptr<const TileSpan> span) {
    spans_[first_number] = std::move(span);
  }

  /// A number that is in no tileset gives no tile, and a warning that names `user`. One whose file is missing
  /// throws InputError.
  TileRef translate(TileRef stored, const Element& user, SourceFiles& sources) const;

 private:
  std::map<std::uint32_t, std::shared_ptr<const TileSpan>> spans_;
};

class Tilesets {
 public:
  Tilesets(SourceFiles& sources, Map& map) : sources_(&sources), map_(&map) {}

  /// Reads the tilesets of a map or a template. A file that several use is read once.
  TileNumbering read_all(Element owner);

 private:
  std::shared_ptr<const TileSpan> read_or_skip(Element tileset);
  std::shared_ptr<const TileSpan> read(Element tileset);
  void describe_tile(Element element, const TileSpan& span, Tile& tile);
  void skip(const UnusableFile& error, std::uint32_t id, TileSpan& span);
  void cut_sheet(Element tileset, Tile pattern, TileSpan& span);
  void collect_images(Element tileset, Tile pattern, TileSpan& span);

  SourceFiles* sources_;
  Map* map_;
  Quota tiles_{limits::tiles, "tiles in tilesets"};
  std::map<std::filesystem::path, std::shared_ptr<const TileSpan>> by_file_;
};

}  // namespace muster::tiles::reading
