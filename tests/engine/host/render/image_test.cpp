#include "muster/render/image.hpp"

#include <cstring>
#include <memory>

#include <gtest/gtest.h>
#include <stb_image.h>

#include "muster/core/error.hpp"

#include "support/folder.hpp"

namespace muster {
namespace {

TEST(Png, ReadsBackAsItWasWritten) {
  Image image{{7, 3}, {}};
  for (std::uint8_t index = 0; index < 21; ++index) image.pixels.push_back({index, 200, 3, index});
  const support::Folder folder;
  write_png(folder / "é.png", image);

  PixelSize size;
  const std::unique_ptr<stbi_uc, void (*)(void*)> bytes(
      stbi_load((folder / "é.png").c_str(), &size.width, &size.height, nullptr, 4), stbi_image_free);
  ASSERT_EQ(size, image.size);
  EXPECT_EQ(std::memcmp(bytes.get(), image.pixels.data(), 21 * sizeof(Color)), 0);
}

TEST(Png, RefusesPixelsThatDoNotMatchTheSize) { EXPECT_THROW(encode_png({{2, 2}, {Color{}}}), Misuse); }

TEST(Image, RefusesAPixelBeyondTheEndOfItsRow) {
  const Image image{{2, 2}, std::vector<Color>(4)};
  EXPECT_THROW(image.at(2, 0), Misuse);
}

}  // namespace
}  // namespace muster
