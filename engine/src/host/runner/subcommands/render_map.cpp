// The tool `render-map`.
#include "muster/runner/tool.hpp"
#include "muster/schedule/executors.hpp"
#include "muster/tiles/reader.hpp"

#include "host/runner/cli/console.hpp"
#include "presentation/tile_view/map_png.hpp"

namespace muster {
namespace {

std::string render_map(ToolOptions& options) {
  std::string map;
  std::string picture;
  bool tiles_only = false;
  options.required("MAP", "", "A map, as TMX or JSON.", [&](const std::string& path) { map = path; });
  options.required("OUT.png", "", "The picture to write.",
                   [&](const std::string& path) { picture = running::output_path("OUT.png", path); });
  options.flag("--tiles-only", "Leave object layers out.", tiles_only);
  if (!options.parse()) return "";

  const tiles::MapArt art(std::make_shared<tiles::Map>(tiles::read_map(map)));
  for (const std::string& warning : art.map().warnings) running::print_notice("warning", warning);
  running::require_own_files({{"OUT.png", picture}});
  write_map_png(art, picture, !tiles_only, *make_executor());
  return "";
}

}  // namespace

Tool render_map_tool() { return {"render-map", "Draw a whole Tiled map.", render_map}; }

}  // namespace muster
