#include "muster/draw/image.hpp"

#include <cstring>
#include <memory>

#include <gtest/gtest.h>
#include <stb_image.h>

#include "muster/core/error.hpp"
#include "muster/core/files.hpp"

#include "presentation/draw/png_writer.hpp"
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

TEST(Png, RefusesPixelsThatDoNotMatchTheSize) {
  const support::Folder folder;
  EXPECT_THROW(write_png(folder / "x.png", {{2, 2}, {Color{}}}), Misuse);
  EXPECT_FALSE(exists(folder.path() / "x.png"));
}

TEST(Png, AnUnfinishedFileLeavesTheEarlierOneWhole) {
  const support::Folder folder;
  folder.write("x.png", "earlier");
  PngWriter(folder / "x.png", {1, 2}, PngWriter::Content::any).add({{1, 1}, {Color{}}});
  EXPECT_EQ(read_file(folder / "x.png", 100), "earlier");
}

TEST(Png, AFullDiskIsAnError) {
  EXPECT_THROW(write_png("/dev/full", {{1, 1}, {Color{}}}), std::system_error);
}

TEST(Image, RefusesAPixelBeyondTheEndOfItsRow) {
  const Image image{{2, 2}, std::vector<Color>(4)};
  EXPECT_THROW(image.at(2, 0), Misuse);
}

}  // namespace
}  // namespace muster
