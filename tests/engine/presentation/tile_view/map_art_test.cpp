#include "muster/tile_view/map_art.hpp"

#include <gtest/gtest.h>
#include <stb_image.h>

#include "muster/draw/image.hpp"

#include "presentation/tile_view/map_png.hpp"
#include "support/errors.hpp"
#include "support/folder.hpp"
#include "support/maps.hpp"

namespace muster::tiles {
namespace {

using support::csv_layer;
using support::four_tiles;
using support::texel;
using support::tmx;

constexpr Color bare{0, 0, 0, 0};

MapArt art_of(const std::string& text, const support::Files& files = {}) {
  return MapArt(std::make_shared<Map>(support::map_from(text, files)));
}

std::vector<Sprite2D> sprites_of(const MapArt& art, const Camera2D& camera, const MapLook& look = {}) {
  std::vector<Sprite2D> sprites;
  art.draw(camera, look, sprites);
  return sprites;
}

Image view_of(const MapArt& art, Vec2 corner = {}, const MapLook& look = {}, float zoom = 1) {
  Image image{{40, 40}, {}};
  InlineExecutor executor;
  paint_sprites(sprites_of(art, Camera2D(corner, image.size, zoom), look), bare, bare, image, executor);
  return image;
}

std::string plain_field(int width, int height) {
  std::string numbers;
  for (int cell = 0; cell < width * height; ++cell) numbers += "1,";
  return tmx(width, height, four_tiles + csv_layer(numbers));
}

TEST(MapArt, AllEightOrientationsOfATileOrAnObjectMatchTiled) {
  for (std::uint32_t flags = 0; flags < 16; ++flags) {
    const std::string number = std::to_string(flags << 28 | 1);
    Cell source{(flags & 8) != 0 ? 6 : 1, (flags & 4) != 0 ? 5 : 2};
    if ((flags & 2) != 0) std::swap(source.x, source.y);
    for (const std::string& layer :
         {csv_layer(number), R"(<objectgroup><object y="8" gid=")" + number + "\"/></objectgroup>"}) {
      EXPECT_EQ(view_of(art_of(tmx(1, 1, four_tiles + layer))).at(1, 2), texel(source.x, source.y)) << layer;
    }
  }
}

TEST(MapArt, LayersMixInTheirBlendMode) {
  // Both layers have (40, 40, 200) there.
  for (const auto& [mode, red, blue] : {std::tuple("multiply", 6, 157),
                                        {"add", 80, 255},
                                        {"screen", 74, 243},
                                        {"difference", 0, 0},
                                        {"overlay", 13, 231},
                                        {"color-burn", 0, 185}}) {
    const Color mixed =
        view_of(art_of(tmx(1, 1,
                           four_tiles + csv_layer("1") + csv_layer("1", std::string("mode='") + mode + "'"))))
            .at(5, 5);
    EXPECT_EQ(std::pair(int{mixed.r}, int{mixed.b}), std::pair(red, blue)) << mode;
  }
}

TEST(MapArt, IsometricObjectsAreDrawnInTheOrderOfTheScreen) {
  const MapArt art = art_of(
      tmx(4, 4,
          four_tiles +
              R"(<objectgroup><object gid="1" x="20" y="8"/><object gid="2" x="8" y="12"/></objectgroup>)",
          R"(orientation="isometric")"));
  EXPECT_EQ(sprites_of(art, Camera2D({}, {40, 40})).back().from_texels.low, Vec2{});
}

TEST(MapArt, AFrameTakesItsTilesSizeAndAFittedTileStaysCentredWhenTurned) {
  const auto place_of = [](const std::string& attributes, const std::string& first,
                           const std::string& number) {
    const MapArt art = art_of(
        tmx(1, 1,
            "<tileset " + attributes + R"(><tile id="0" width="8" height="4"><image source="sheet.ppm"/>)" +
                first + R"(</tile><tile id="1"><image source="sheet.ppm"/></tile></tileset>)" +
                csv_layer(number)));
    return sprites_of(art, Camera2D({}, {40, 40})).at(0).to_pixels;
  };
  EXPECT_EQ(place_of("", R"(<animation><frame tileid="1" duration="9"/></animation>)", "1"),
            (Box{{0, 4}, {8, 8}}));
  EXPECT_EQ(
      place_of(R"(tilerendersize="grid" fillmode="preserve-aspect-fit")", "", std::to_string(0x20000001)),
      (Box{{2, 0}, {6, 8}}));
}

TEST(MapArt, HexagonsAndObjectsTurnClockwise) {
  const std::string half_turn = std::to_string(0x30000001);
  EXPECT_EQ(
      view_of(art_of(tmx(1, 1, four_tiles + csv_layer(half_turn), R"(orientation="hexagonal")"))).at(1, 2),
      texel(6, 5));
  const std::string object =
      R"(<objectgroup><object gid="1" x="10" y="20" width="16" height="8" rotation="90"/></objectgroup>)";
  EXPECT_EQ(view_of(art_of(tmx(5, 5, four_tiles + object))).at(11, 34), texel(7, 6));
}

TEST(MapArt, ASheetWithMarginAndSpacingNeedsNoLastMargin) {
  const std::string tileset =
      R"(<tileset tilewidth="8" tileheight="8" margin="2" spacing="1"><image source="sheet.ppm" trans="6058c8"/></tileset>)";
  for (const int side : {21, 19}) {
    const Image image =
        view_of(art_of(tmx(1, 1, tileset + csv_layer("4")), {{"sheet.ppm", support::sheet(side, side)}}));
    EXPECT_EQ(image.at(0, 0), texel(11, 11));
    EXPECT_EQ(image.at(7, 7), texel(18, 18));
    EXPECT_EQ(image.at(1, 0), bare);
  }
}

TEST(MapArt, ATallTileStandsOnItsCellEvenWhenThatIsOutOfView) {
  const std::string tileset =
      R"(<tileset tilewidth="8" tileheight="16"><tileoffset x="3" y="-20"/><image source="sheet.ppm"/></tileset>)";
  const Image image = view_of(art_of(tmx(1, 8, tileset + csv_layer("0,0,0,0,0,0,0,1"))));
  EXPECT_EQ(image.at(3, 28), texel(0, 0));
  EXPECT_EQ(image.at(3, 27), bare);
  EXPECT_EQ(image.at(2, 28), bare);
}

TEST(MapArt, GroupedLayersAreDrawnWithTheirOffsetTintAndParallax) {
  const MapArt art = art_of(tmx(1, 1,
                                four_tiles + R"(<group offsetx="4" tintcolor="#ff00ff" parallaxy="0.5">)" +
                                    csv_layer("4") + csv_layer("1", R"(visible="0")") + "</group>"));
  EXPECT_EQ(view_of(art, {}, {.parallax = false}).at(4, 0), (Color{64, 0, 200}));
  EXPECT_EQ(view_of(art, {0, 10}).at(4, 4), bare);
  EXPECT_EQ(view_of(art, {0, 10}).at(4, 5), (Color{64, 0, 200}));
}

TEST(MapArt, ImageLayersRepeatOnTheAxesThatTheyName) {
  const Image image = view_of(
      art_of(tmx(5, 5, R"(<imagelayer offsetx="5" repeatx="1"><image source="sheet.ppm"/></imagelayer>)")));
  EXPECT_EQ(image.at(0, 3), texel(11, 3));
  EXPECT_EQ(image.at(39, 3), texel(2, 3));
  EXPECT_EQ(image.at(8, 16), bare);
}

TEST(MapArt, AnimationsLoop) {
  const MapArt art =
      art_of(tmx(1, 1,
                 R"(<tileset tilewidth="8" tileheight="8"><image source="sheet.ppm"/><tile id="0"><animation>
    <frame tileid="1" duration="100"/><frame tileid="2" duration="300"/></animation></tile></tileset>)" +
                     csv_layer("1")));
  EXPECT_EQ(view_of(art, {}, {.seconds = 0.05}).at(0, 0), texel(8, 0));
  EXPECT_EQ(view_of(art, {}, {.seconds = 0.35}).at(0, 0), texel(0, 8));
  EXPECT_EQ(view_of(art, {}, {.seconds = 0.45}).at(0, 0), texel(8, 0));
}

TEST(MapArt, NoSeamOpensAtAnyZoomOrScroll) {
  const MapArt art = art_of(plain_field(30, 30));
  for (const float zoom : {0.25F, 1.F / 3, 1.F, 1.0625F, 1.37F, 7.9F}) {
    for (int step = 0; step < 40; ++step) {
      const Image image = view_of(art, Vec2{0.125F, 0.73F} * static_cast<float>(step), {}, zoom);
      ASSERT_EQ(std::ranges::count(image.pixels, bare), 0) << zoom << ' ' << step;
    }
  }
}

TEST(MapArt, OnlyWhatIsInViewBecomesASprite) {
  EXPECT_EQ(sprites_of(art_of(plain_field(300, 300)), Camera2D({804, 804}, {40, 40})).size(), 36);
}

TEST(MapArt, ActorsStandAmongTheTilesOfTheirLayer) {
  const MapArt art =
      art_of(tmx(1, 2,
                 four_tiles + R"(<layer><properties><property name="actors" value="true"/></properties>
    <data encoding="csv">1,1</data></layer>)" +
                     csv_layer("1,0")));
  const std::array actors{Sprite2D{nullptr, {}, {}},
                          Sprite2D{.from_texels = {}, .to_pixels = {}, .depth = 12}};
  std::vector<float> depths;
  for (const Sprite2D& sprite : sprites_of(art, Camera2D({}, {}), {.actors = actors}))
    depths.push_back(sprite.depth);
  EXPECT_EQ(depths, (std::vector<float>{0, 8, 12, 16, 8}));
}

TEST(MapArt, AnOverviewShowsEachTilesAverageColour) {
  const Image image =
      overview(art_of(tmx(2, 1, four_tiles + csv_layer("0,2"))), {2, 1}, Color::hex(0x010203));
  EXPECT_EQ(image.pixels, (std::vector{Color::hex(0x010203), Color{92, 28, 200}}));
}

TEST(MapArt, APictureCanBeLargerThanAnyFramebufferAndKeepsItsOpacity) {
  const support::Folder folder;
  InlineExecutor executor;
  const std::string layer =
      R"(<layer x="4999" width="1" opacity="0.5" offsety="-2"><data encoding="csv">1</data></layer>)";
  write_map_png(art_of(tmx(5000, 1, four_tiles + layer)), folder / "wide.png", true, executor);
  const std::string bytes = folder.read("wide.png");
  PixelSize size;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                            &size.width, &size.height, nullptr, 4),
      stbi_image_free);
  ASSERT_EQ(size, (PixelSize{40'000, 10}));
  const auto* row = reinterpret_cast<const Color*>(pixels.get());
  EXPECT_EQ(row[39'991], bare);
  EXPECT_EQ(row[39'999], (Color{56, 0, 199, 128}));
  EXPECT_TRUE(support::is_bad_input(
      [&] { write_map_png(art_of(tmx(9000, 9000, "")), folder / "x.png", true, executor); },
      {"72000x72000"}));
}

TEST(MapArt, ABrokenImageIsNamed) {
  EXPECT_TRUE(support::is_bad_input([] { decode_image("\x89PNG\r\n", "cut.png"); }, {"cut.png", "cut off"}));
}

}  // namespace
}  // namespace muster::tiles
