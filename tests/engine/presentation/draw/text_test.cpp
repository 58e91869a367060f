#include "muster/draw/text.hpp"

#include <gtest/gtest.h>

namespace muster {
namespace {

TEST(Text, WidthGrowsWithSizeAndWeight) {
  const float width = text_width("muster", {.size = 20});
  EXPECT_NEAR(text_width("muster", {.size = 40}), 2 * width, 0.01F);
  EXPECT_GT(text_width("muster", {.size = 20, .bold = true}), width);
  EXPECT_EQ(text_width("", {}), 0);
}

TEST(Text, CanDrawKnowsWhatTheFontLacks) {
  for (const char* text : {"", "plain words", "Żółć, ёж, λόγος"}) EXPECT_TRUE(can_draw(text)) << text;
  for (const char* text : {"a漢", "a\n", "caf\xe9", "\xed\xa0\x80"}) EXPECT_FALSE(can_draw(text)) << text;
}

}  // namespace
}  // namespace muster
