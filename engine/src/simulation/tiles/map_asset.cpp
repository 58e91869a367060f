// Packed, a map is the path of its file, and then each file's path and bytes. A blank one has an empty path,
// and then its size and its tiles' side.
#include "muster/core/error.hpp"
#include "muster/tiles/reader.hpp"

#include "simulation/core/wire.hpp"
#include "simulation/tiles/classes.hpp"

namespace muster::tiles {
namespace {

Map unpack_blank(WireReader& in) {
  Vec2 size;
  size.x = std::bit_cast<float>(in.number<std::uint32_t>());
  size.y = std::bit_cast<float>(in.number<std::uint32_t>());
  const auto side = in.number<std::uint32_t>();
  const auto fits = [](float length) { return length >= 1 && length <= limits::world_side; };
  if (!fits(size.x) || !fits(size.y) || side < 1 || side > limits::image_side)
    in.refuse("its size is out of range");
  return blank_map(size, static_cast<int>(side));
}

}  // namespace

PackedMap PackedMap::unpack(std::string_view bytes) {
  WireReader in(bytes, "the map");
  const std::string_view path = in.text();
  if (path.empty()) return {unpack_blank(in)};
  std::map<std::string_view, std::string_view> packed;
  std::vector<std::filesystem::path> projects;
  while (!in.rest().empty()) {
    const std::string_view file = in.text();
    packed.emplace(file, in.text(limits::file_bytes));
    if (file != path && file.ends_with(reading::project_extension)) projects.emplace_back(file);
  }
  const FileSource source = [&](const std::filesystem::path& file) {
    const auto found = packed.find(file.generic_string());
    if (found == packed.end()) in.refuse("it lacks " + file.string());
    return std::string(found->second);
  };
  return {read_map(path, source, projects)};
}

MapAsset read_map_asset(const std::filesystem::path& path) {
  return read_map_asset(path, files_on_disk(path), projects_of(path));
}

MapAsset read_map_asset(const std::filesystem::path& path, const FileSource& source,
                        std::span<const std::filesystem::path> projects) {
  WireWriter out;
  out.text(path.generic_string());
  const FileSource packing = [&](const std::filesystem::path& file) {
    std::string bytes = source(file);
    out.text(file.generic_string()).text(bytes);
    return bytes;
  };
  Map map = read_map(path, packing, projects);
  out.bytes.shrink_to_fit();
  return {{std::move(map)}, std::move(out.bytes)};
}

MapAsset blank_map_asset(Vec2 size, int tile_side) {
  WireWriter out;
  out.text("").number(std::bit_cast<std::uint32_t>(size.x)).number(std::bit_cast<std::uint32_t>(size.y));
  return {{blank_map(size, tile_side)}, out.count(tile_side).bytes};
}

}  // namespace muster::tiles
