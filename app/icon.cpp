#include "app/icon.hpp"

#include <array>

namespace app {

using namespace muster;

Image icon() {
  constexpr std::array left_half{Vec2{28, 34}, Vec2{28, 54}, Vec2{28, 74}, Vec2{28, 94}, Vec2{48, 48}};
  constexpr Vec2 middle{64, 64};
  Image image{{128, 128}, {}};
  for (int index = 0; index < 128 * 128; ++index) {
    const auto [row, column] = std::div(index, 128);
    const Vec2 at{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F};
    const auto cover = [&](Vec2 centre, float radius) {
      return clamp(radius + 0.5F - length(at - centre), 0, 1);
    };
    Color color = lerp(Color::hex(0x16202f), Color::hex(0xffd166), cover(middle, 9));
    for (const Vec2 dot : left_half) {
      color = lerp(color, Color::hex(0x5aa9f0), cover(dot, 9));
      color = lerp(color, Color::hex(0xf28c48), cover({128 - dot.x, dot.y}, 9));
    }
    image.pixels.push_back(color.with_alpha(
        static_cast<std::uint8_t>(255 * cover(clamp(at, Box::around(middle, {68, 68})), 26))));
  }
  return image;
}

}  // namespace app
