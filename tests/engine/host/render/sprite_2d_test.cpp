#include "engine/host/render/studio.hpp"
#include "support/errors.hpp"

namespace muster {
namespace {

TEST(Sprite2D, LiesBetweenTheSkyAndTheOverlayAndBlends) {
  using namespace support;
  Studio studio;
  const Picture picture(Image{{2, 1}, {red, green.with_alpha(128)}});
  studio.list.sky = {blue, blue};
  studio.list.sprites.push_back({&picture, {{0, 0}, {2, 1}}, {{-300, 10}, {320, 90}}});
  studio.list.sprites.push_back({&picture, {{0, 0}, {1, 1}}, {{0, NAN}, {1e30F, 200}}});
  studio.list.overlay.add_rectangle({{0, 50}, {5, 60}}, white);
  studio.shoot();
  EXPECT_EQ(studio.image.at(9, 9), blue);
  EXPECT_EQ(studio.image.at(9, 89), red);
  EXPECT_EQ(studio.image.at(319, 10), (Color{0, 128, 127}));
  EXPECT_EQ(studio.image.at(2, 55), white);

  studio.list.sprites[0].from_texels.high.x = 3;
  EXPECT_TRUE(is_misuse([&] { studio.shoot(); }, {"texels inside"}));
}

}  // namespace
}  // namespace muster
