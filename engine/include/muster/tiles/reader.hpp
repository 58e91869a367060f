// Reading Tiled's maps, as TMX or JSON, with their tilesets, templates and images: as a Map, or as a MapAsset
// that is part of a world's state.
#pragma once

#include <functional>

#include "muster/core/asset.hpp"
#include "muster/tiles/map.hpp"

namespace muster::tiles {

/// The limits for one map with all its files. A map that exceeds one is refused.
namespace limits {
inline constexpr std::int64_t file_bytes = 1 << 28;
inline constexpr std::int64_t bytes = 1 << 29;
inline constexpr std::int64_t markup = 10'000'000;  ///< elements and attributes
inline constexpr std::int64_t cells = 1 << 27;
inline constexpr std::int64_t tiles = 1 << 20;
inline constexpr std::int64_t texels = 1 << 28;
inline constexpr std::int64_t objects = 1 << 20;
inline constexpr std::size_t warnings = 20;  ///< further ones are not listed
inline constexpr std::int64_t layers = 4096;
inline constexpr std::int64_t files = 1 << 16;
inline constexpr int nesting = 64;  ///< of groups, and of templates
inline constexpr int image_side = 16384;
inline constexpr int world_side = 1 << 22;  ///< in pixels; beyond it a float cannot hold a position well
}  // namespace limits

/// Gives the bytes of a file, or throws InputError.
using FileSource = std::function<std::string(const std::filesystem::path&)>;

/// Reads a map, the files that it names, and the classes of its Tiled project. TMX and JSON are told apart by
/// their content. Throws InputError.
Map read_map(const std::filesystem::path& path);

/// The same, for files that are not on disk.
Map read_map(const std::filesystem::path& path, const FileSource& source,
             std::span<const std::filesystem::path> projects = {});

/// The `.tiled-project` files beside a map on disk, or else those of the nearest folder above whose
/// projects include the map.
std::vector<std::filesystem::path> projects_of(const std::filesystem::path& map);

/// The FileSource that `read_map(path)` uses. A name in the wrong letter case still finds its file.
FileSource files_on_disk(const std::filesystem::path& path);

/// A Map that an Asset can hold. It is saved as the bytes of the files that it was read from.
struct PackedMap : Map {
  static PackedMap unpack(std::string_view bytes);

  std::uint64_t hash() const { return Map::hash; }
};

/// A map as a field of a singleton, so that saves and replays carry it with all of its files.
using MapAsset = Asset<PackedMap>;

/// These make a MapAsset as `read_map` and `blank_map` make a Map.
MapAsset read_map_asset(const std::filesystem::path& path);
MapAsset read_map_asset(const std::filesystem::path& path, const FileSource& source,
                        std::span<const std::filesystem::path> projects = {});
MapAsset blank_map_asset(Vec2 size, int tile_side);

}  // namespace muster::tiles
