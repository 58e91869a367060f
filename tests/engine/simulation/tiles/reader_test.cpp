#include "muster/tiles/reader.hpp"

#include "support/errors.hpp"
#include "support/folder.hpp"
#include "support/maps.hpp"

namespace muster::tiles {
namespace {

using namespace support;

std::string packed_layer(const std::string& compression, const std::string& base64) {
  return R"(<layer><data encoding="base64" compression=")" + compression + "\">\n " + base64 +
         "\n</data></layer>";
}

std::string json_map(const std::string& layers) {
  return R"({"layers": [)" + layers +
         R"(], "width": 2, "height": 2, "tilewidth": 8, "tileheight": 8, "type": "map",
    "tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "sheet.ppm", "wangsets": [{"tiles": [{}]}],
      "tiles": [{"id": 1, "properties": [{"name": "solid", "type": "bool", "value": true}]}]}]})";
}

// The numbers 1, 2, 0, and 4 mirrored.
const std::string plain_numbers = "1,2,\n0,2147483652";
const std::string raw_numbers = "AQAAAAIAAAAAAAAABAAAgA==";
const std::string zlib_numbers = "eJxjZGBgYGKAABYGhgYAAMgAiA==";
const std::string gzip_numbers = "H4sIAAAAAAACA2NkYGBgYoAAFgaGBgAsUDLMEAAAAA==";
const std::string zstd_numbers = "KLUv/QRYgQAAAQAAAAIAAAAAAAAABAAAgGLXtVw=";

testing::AssertionResult is_refused(const std::string& text, Phrases phrases, const Files& files = {}) {
  return is_bad_input([&] { map_from(text, files); }, phrases);
}

TEST(MapReader, EveryFormatAndEncodingGivesTheSameMap) {
  const Map map = map_from(tmx(2, 2, four_tiles + csv_layer(plain_numbers)));
  EXPECT_EQ(map.size, (Vec2{16, 16}));
  const Grid& grid = map.layers.at(0).grid;
  EXPECT_TRUE(map.tiles[grid.at({1, 0}).index()].solid);
  EXPECT_FALSE(grid.at({0, 1}));
  EXPECT_TRUE(grid.at({1, 1}).mirrored());
  EXPECT_EQ(map.tiles[grid.at({1, 1}).index()].texels, (Box{{8, 8}, {16, 16}}));

  for (
      const std::string& layer :
      {packed_layer("", raw_numbers), packed_layer("zlib", zlib_numbers), packed_layer("gzip", gzip_numbers),
       packed_layer("zstd", zstd_numbers), csv_layer(" 1, 2,\r\n0, -2147483644,"),
       std::string(
           R"(<layer><data><tile gid="1"/><tile gid="2"/><tile/><tile gid="2147483652"/></data></layer>)")}) {
    EXPECT_EQ(map_from(tmx(2, 2, four_tiles + layer)).hash, map.hash) << layer;
  }
  EXPECT_EQ(
      map_from("\xEF\xBB\xBF\r\n" + json_map(R"({"data": [)" + plain_numbers + R"(], "type": "tilelayer"})"))
          .hash,
      map.hash);
  EXPECT_EQ(map_from(json_map(R"({"data": ")" + zstd_numbers +
                              R"(", "encoding": "base64", "compression": "zstd"})"))
                .hash,
            map.hash);
  EXPECT_NE(map_from(tmx(2, 2, four_tiles + csv_layer("1,2,0,4"))).hash, map.hash);
}

TEST(MapReader, JsonFromBeforeTiled12ListsTilesAndPropertiesAsTables) {
  const Map map =
      map_from(R"({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "properties": {"mood": "calm"},
    "tilesets": [{"tilewidth": 8, "tileheight": 8, "image": "sheet.ppm", "tileproperties": {"2": {"collides": true}},
                  "tiles": {"2": {"type": "rock"}}}]})");
  EXPECT_EQ(map.properties.text("mood"), "calm");
  EXPECT_TRUE(map.tiles[3].solid);
  EXPECT_EQ(map.tiles[3].type, "rock");
}

TEST(MapReader, LongJsonStringsKeepTheirTextAndThePlacesOfLaterErrors) {
  const std::string filler(300, 'x');
  std::string json = R"({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "skipped": ["#", "\\"],
    "properties": {"a\"": "#\/", "#": "short", "empty": "", "escapes": "#\\\/\"\u00e4", "utf8": "ä#"}})";
  for (std::size_t at = 0; (at = json.find('#')) != std::string::npos;) json.replace(at, 1, filler);
  EXPECT_EQ(map_from(json).properties.values, (decltype(Properties::values){{"a\"", filler + '/'},
                                                                            {filler, "short"},
                                                                            {"empty", ""},
                                                                            {"escapes", filler + "\\/\"ä"},
                                                                            {"utf8", "ä" + filler}}));
  for (std::size_t size = 1; size < json.size(); ++size) {
    ASSERT_TRUE(is_refused(json.substr(0, size), {"cut off"})) << size;
  }
  EXPECT_TRUE(is_refused(R"({"a": ")" + filler + R"("?})", {"line 1, column 309"}));
  EXPECT_TRUE(is_refused(R"({"a": ")" + filler + "\n\"}", {"control character"}));
}

TEST(MapReader, AChunkMayStraddleBlocksAndItsEmptyCellsEraseNothing) {
  const Map map = map_from(tmx(1, 1, four_tiles + R"(<layer><data encoding="csv">
    <chunk x="-2" y="-1" width="3" height="2">1,2,3, 4,1,0</chunk>
    <chunk x="-2" y="0" width="2" height="1">0,3</chunk></data></layer>)",
                               R"(infinite="1")"));
  std::vector<std::uint32_t> tiles;
  for (const int y : {-1, 0}) {
    for (const int x : {-3, -2, -1, 0, 1}) tiles.push_back(map.layers.at(0).grid.at({x, y}).index());
  }
  EXPECT_EQ(tiles, (std::vector<std::uint32_t>{0, 1, 2, 3, 0, 0, 4, 3, 0, 0}));
}

TEST(MapReader, ChunksMayLieAtNegativePlacesAndLayersMayBeEmpty) {
  const Map map = map_from(
      tmx(2, 2, four_tiles + R"(<layer/><layer><data encoding="base64" compression="zlib"> </data></layer>
    <layer><data encoding="csv"><chunk x="-18" y="-1" width="2" height="1">0,3</chunk>
      <chunk x="5" y="40" width="1" height="1">1</chunk><chunk x="900" y="0" width="1" height="1">0</chunk></data></layer>
    <objectgroup><object x="0" y="0"/></objectgroup>)",
          R"(infinite="1")"));
  EXPECT_EQ(map.size, (Vec2{48 * 8, 64 * 8}));
  EXPECT_EQ(map.layers.at(2).grid.at({-17, -1}).index(), 3);
  EXPECT_EQ(map.layout.box_of({-17, -1}).low, (Vec2{15 * 8, 15 * 8}));
  EXPECT_EQ(map.objects.at(0).at, (Vec2{32 * 8, 16 * 8}));
}

TEST(MapReader, GroupsPassTheirStyleOnToTheirLayers) {
  const Map map = map_from(tmx(
      1, 1,
      four_tiles +
          R"(<novelty/><group name="Collision" opacity="0.5" offsetx="3" parallaxx="0.5" tintcolor="#ff8000">
    <group visible="0">)" +
          csv_layer("1", R"(opacity="0.5" offsetx="4" parallaxx="3" tintcolor="#80ffffff")") +
          "</group></group>"));
  const LayerStyle& style = map.layers.at(0).style;
  EXPECT_FALSE(style.visible);
  EXPECT_TRUE(style.solid);
  EXPECT_EQ(style.opacity, 0.25F);
  EXPECT_EQ(style.offset, (Vec2{7, 0}));
  EXPECT_EQ(style.parallax, (Vec2{1.5F, 1}));
  EXPECT_EQ(style.tint, (Color{255, 128, 0, 128}));
}

TEST(MapReader, AnObjectTakesWhatItLacksFromItsTemplateAndItsTile) {
  const Files files{
      {"kit/chest.tj", R"({"type": "template", "tileset": {"firstgid": 7, "source": "sets\\props.tsx"},
        "object": {"gid": 2147483660, "name": "chest", "properties": [{"name": "gold", "value": 5}, {"name": "lid", "value": "oak"}]}})"},
      {"kit/sets/props.tsx", R"(<tileset><tile id="5" class="treasure"><image source="../../sheet.ppm"/>
        <properties><property name="lid" value="tin"/><property name="lock">two
lines</property><property name="odd" type="list"><item/></property></properties></tile></tileset>)"}};
  const Map map = map_from(
      tmx(9, 9, four_tiles + R"(<objectgroup offsety="1"><object template="kit/chest.tj" x="10" y="30">
    <properties><property name="gold" value="9"/></properties></object></objectgroup>)"),
      files);
  const Object& chest = map.objects.at(0);
  EXPECT_EQ(chest.name + ' ' + chest.type, "chest treasure");
  EXPECT_EQ(chest.box, (Box{{10, 15}, {26, 31}}));
  EXPECT_EQ(chest.tile.index(), 5);
  EXPECT_TRUE(chest.tile.mirrored());
  EXPECT_EQ(
      chest.properties.values,
      (decltype(Properties::values){{"gold", "9"}, {"lid", "oak"}, {"lock", "two\nlines"}, {"odd.0", ""}}));
}

TEST(MapReader, AFileCutOffAnywhereIsRefused) {
  for (const std::string& whole :
       {tmx(2, 2, four_tiles + csv_layer(plain_numbers)), json_map(R"({"data": [1, 2, 3, 4]})")}) {
    for (std::size_t size = 1; size < whole.size(); ++size) {
      ASSERT_TRUE(is_refused(whole.substr(0, size), {"world.map", "cut off"})) << size;
    }
  }
  EXPECT_TRUE(is_refused("", {"world.map", "is empty"}));
  EXPECT_TRUE(
      is_refused(tmx(2, 2, four_tiles + packed_layer("zlib", zlib_numbers.substr(0, 16))), {"cut off"}));
  EXPECT_TRUE(
      is_refused(tmx(2, 2, four_tiles + packed_layer("zstd", zstd_numbers.substr(0, 16))), {"cut off"}));
}

TEST(MapReader, DataOfTheWrongLengthIsRefusedAndNeverInflatedPastItsLayer) {
  EXPECT_TRUE(is_refused(tmx(2, 2, four_tiles + csv_layer("1,1,1", R"(name="Floor")")),
                         {"world.map:3", "Floor", "3 tiles", "call for 4"}));
  EXPECT_TRUE(is_refused(tmx(3, 1, four_tiles + packed_layer("zlib", zlib_numbers)), {"more than 3"}));
  EXPECT_TRUE(is_refused(tmx(3, 1, four_tiles + packed_layer("zstd", zstd_numbers)), {"more than 3"}));
  EXPECT_TRUE(is_refused(tmx(5, 1, four_tiles + packed_layer("", raw_numbers)), {"4 tiles"}));
}

TEST(MapReader, BadValuesAndMissingPartsAreNamed) {
  EXPECT_TRUE(is_refused(tmx(1, 1, four_tiles + csv_layer("1x")), {"\"1x\""}));
  EXPECT_TRUE(is_refused(tmx(1, 1, four_tiles + packed_layer("lzma", raw_numbers)), {"lzma", "zstd"}));
  EXPECT_TRUE(is_refused(tmx(1, 1, csv_layer("0", R"(opacity="nan")")), {"opacity", "nan"}));
  EXPECT_TRUE(is_refused(tmx(1, 1, "", R"(orientation="round")"), {"round", "hexagonal"}));
  EXPECT_TRUE(is_refused(tmx(1, 1, R"(<imagelayer><image source="art/sky.png"/></imagelayer>)"),
                         {"world.map:2", "art/sky.png"}));
  EXPECT_TRUE(is_refused(tmx(1, 1, four_tiles + csv_layer("1")), {"sheet.ppm", "not an image"},
                         {{"sheet.ppm", "hello"}}));
  EXPECT_TRUE(is_refused(four_tiles, {"tileset", "not a map"}));
}

TEST(MapReader, WhatIsStaleOrUnusedIsSkippedWithAWarning) {
  const std::string sets = R"(<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="sheet.ppm"/>
      <tile id="0"><animation><frame tileid="7" duration="5"/><frame tileid="1" duration="5"/></animation></tile></tileset>
    <tileset firstgid="10" source="gone.tsx"/>
    <tileset firstgid="20"><tile id="0"><image source="lost.png"/></tile><tile id="1" x="8" width="99"><image source="sheet.ppm"/></tile></tileset>
    <imagelayer visible="0"><image source="sketch.png"/></imagelayer>)";
  const Map map = map_from(tmx(3, 1, sets + csv_layer("1,9,21")));
  EXPECT_FALSE(map.layers.at(1).grid.at({1, 0}));
  EXPECT_EQ(map.tiles[map.layers[1].grid.at({2, 0}).index()].texels, (Box{{8, 0}, {16, 16}}));
  EXPECT_EQ(map.tiles[1].animation.size(), 1);
  std::string warnings;
  for (const std::string& warning : map.warnings) warnings += warning;
  EXPECT_TRUE(mentions(warnings, {"tile 7", "gone.tsx", "lost.png", "sketch.png", "tile number 9"}));
  EXPECT_TRUE(is_refused(tmx(1, 1, sets + csv_layer("12")), {"gone.tsx"}));
  EXPECT_TRUE(is_refused(tmx(1, 1, sets + csv_layer("20")), {"lost.png"}));
}

TEST(MapReader, ShapesAndNestedPropertiesAreTheSameInBothFormats) {
  const Map map = map_from(tmx(2, 2, R"(<objectgroup name="Collisions">
    <object x="1" y="2" rotation="90"><polygon points="0,0 4,0 0,3"/><properties>
      <property name="at" type="class"><properties><property name="data" value="7"/></properties></property>
      <property name="ids" type="list"><item value="3"/><item type="list"><item value="4"/></item></property>
    </properties></object><object y="3" width="4" height="2"><ellipse/></object></objectgroup>)"));
  EXPECT_EQ(map.objects.at(0).outline, (std::vector<Vec2>{{1, 2}, {1, 6}, {-2, 2}}));
  EXPECT_EQ(map.objects[0].properties.values,
            (decltype(Properties::values){{"at.data", "7"}, {"ids.0", "3"}, {"ids.1.0", "4"}}));
  EXPECT_TRUE(touches(map.objects.at(1), {{2, 4}, {2, 4}}));
  EXPECT_FALSE(touches(map.objects[1], {{-1, 2}, {0.2F, 3.2F}}));
  EXPECT_EQ(map_from(R"({"width": 2, "height": 2, "tilewidth": 8, "tileheight": 8, "layers": [
    {"type": "objectgroup", "name": "Collisions", "objects": [
      {"x": 1, "y": 2, "rotation": 90, "polygon": [{"x": 0, "y": 0}, {"x": 4, "y": 0}, {"x": 0, "y": 3}], "properties": [
        {"name": "at", "type": "class", "value": {"data": 7}},
        {"name": "ids", "type": "list", "value": [{"value": 3}, {"type": "list", "value": [{"value": 4}]}]}]},
      {"y": 3, "width": 4, "height": 2, "ellipse": true}]}]})")
                .hash,
            map.hash);
}

TEST(MapReader, AProjectAboveTheMapGivesClassesTheirDefaultsAndASaveCarriesThem) {
  const Folder folder;
  std::filesystem::create_directories(folder / "maps/Art");
  folder.write("maps/Art/Sheet.PPM", sheet(16, 16));
  const std::string path = folder.write("maps/m.tmx", tmx(1, 1, R"(<tileset tilewidth="8" tileheight="8">
      <image source="art\sheet.ppm"/><tile id="0" type="Wall"/></tileset>
    <objectgroup><object type="Wall" width="1" height="1"><properties><property name="loot.gold" value="9"/></properties></object></objectgroup>)"));
  const auto project = [&](const std::string& folders) {
    folder.write("game.tiled-project", R"({"folders": [)" + folders + R"(], "propertyTypes": [
      {"type": "enum", "name": "Wall"},
      {"type": "class", "name": "Loot", "members": [{"name": "gold", "value": 1}, {"name": "item", "value": "rope"}]},
      {"type": "class", "name": "Wall", "useAs": ["tile", "object"], "members": [{"name": "solid", "value": true},
        {"name": "loot", "type": "class", "propertyType": "Loot", "value": {"gold": 5}}]}]})");
  };
  project("\"other\"");
  EXPECT_FALSE(read_map(path).tiles.at(1).solid);
  project("\"maps\"");
  const MapAsset map = read_map_asset(path);
  EXPECT_TRUE(map->tiles.at(1).solid && map->objects.at(0).solid);
  EXPECT_EQ(map->tiles[1].properties.text("loot.gold"), "5");
  EXPECT_EQ(map->objects[0].properties.values,
            (decltype(Properties::values){{"loot.gold", "9"}, {"loot.item", "rope"}, {"solid", "true"}}));
  EXPECT_EQ(MapAsset(map.packed()).hash(), map.hash());
}

TEST(MapReader, CyclesAreRefused) {
  const Files files{{"a.tx", R"(<template><object template="b.tx"/></template>)"},
                    {"b.tx", R"(<template><object template="./a.tx"/></template>)"},
                    {"loop.tsx", R"(<tileset source="loop.tsx"/>)"}};
  EXPECT_TRUE(is_refused(tmx(1, 1, R"(<objectgroup><object template="a.tx"/></objectgroup>)"),
                         {"a.tx", "cycle"}, files));
  EXPECT_TRUE(is_refused(tmx(1, 1, R"(<tileset source="loop.tsx"/>)"), {"loop.tsx", "refers on"}, files));
}

TEST(MapReader, AbsurdSizesAreRefused) {
  EXPECT_TRUE(is_refused(tmx(2'000'000'000, 1, ""), {"width", "2000000000"}));
  EXPECT_TRUE(is_refused(tmx(1'000'000, 1, ""), {"too large", "4194304"}));
  EXPECT_TRUE(is_refused(tmx(100'000, 100'000, csv_layer("0")), {"too large", "cells"}));
  EXPECT_TRUE(
      is_refused(tmx(1, 1, four_tiles), {"sheet.ppm", "16384"}, {{"sheet.ppm", "P6 20000 1 255\n "}}));
  EXPECT_TRUE(
      is_refused(tmx(1, 1, four_tiles), {"tiles in tilesets"}, {{"sheet.ppm", "P6 16000 16000 255\n "}}));
  std::string groups;
  for (int depth = 0; depth < 100; ++depth) groups.insert(0, "<group>").append("</group>");
  EXPECT_TRUE(is_refused(tmx(1, 1, groups), {"nested too deeply"}));
  EXPECT_TRUE(is_refused("{\"layers\":" + std::string(100'000, '['), {"nested too deeply"}));
}

TEST(MapReader, AMapCannotNameADevice) {
  const Folder folder;
  const std::string path =
      folder.write("m.tmx", tmx(1, 1, R"(<tileset source="/dev/null"/>)" + csv_layer("1")));
  EXPECT_TRUE(is_bad_input([&] { read_map(path); }, {"/dev/null", "not an ordinary file"}));
}

}  // namespace
}  // namespace muster::tiles
