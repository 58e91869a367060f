#include "muster/draw/text.hpp"

#include <gtest/gtest.h>

#include "muster/core/files.hpp"

#include "presentation/draw/shaping.hpp"
#include "support/errors.hpp"

namespace muster {
namespace {

TEST(Text, WidthGrowsWithSizeAndWeight) {
  const float width = text_width("muster", {.size = 20});
  EXPECT_NEAR(text_width("muster", {.size = 40}), 2 * width, 0.01F);
  EXPECT_GT(text_width("muster", {.size = 20, .bold = true}), width);
  EXPECT_EQ(text_width("", {}), 0);
}

std::vector<std::uint32_t> bytes_from_the_left(std::string_view text) {
  std::vector<std::uint32_t> bytes;
  for (const auto& glyph : detail::shape_line(text, {})->glyphs) bytes.push_back(glyph.byte);
  return bytes;
}

TEST(Text, AMarkCanEndInsideWhatWouldBeALigature) {
  TextStyle style;
  style.marked_bytes = 1;
  EXPECT_NEAR(marked_span("fin", style).second, text_width("f", {}), 0.5F);
}

TEST(Text, HebrewRunsFromTheRightAndNumbersInItDoNot) {
  EXPECT_EQ(bytes_from_the_left("אב 12"), (std::vector<std::uint32_t>{5, 6, 4, 2, 0}));
  EXPECT_EQ(bytes_from_the_left("a אב"), (std::vector<std::uint32_t>{0, 1, 4, 2}));
  EXPECT_NEAR(marked_span("אבג", {.marked_bytes = 2}).second, text_width("אבג", {}), 1e-3);
  EXPECT_NEAR(marked_span("אבג", {.marked_bytes = 2}).first, text_width("בג", {}), 0.5);
}

TEST(Text, ArabicLettersJoin) {
  const auto alone = detail::shape_line("ب", {})->glyphs.at(0).index;
  for (const auto& glyph : detail::shape_line("ببب", {})->glyphs) EXPECT_NE(glyph.index, alone);
  EXPECT_EQ(bytes_from_the_left("لا").size(), 1U);
}

TEST(Text, WhatTheFontLacksComesFromTheSystem) {
  const auto line = detail::shape_line("aकि", {});
  ASSERT_EQ(line->glyphs.size(), 3U);
  EXPECT_NE(line->glyphs[1].face, line->glyphs[0].face);
  EXPECT_NE(line->glyphs[1].index, 0U);
  EXPECT_FALSE(can_draw("कि"));
}

TEST(Text, AGamesOwnFontCanBeTheDefaultAndABadOneIsNamed) {
  const Font heavy = read_font(MUSTER_BOLD_FONT);
  EXPECT_EQ(heavy, read_font(MUSTER_BOLD_FONT));
  const float bold = text_width("muster", {.bold = true});
  EXPECT_EQ(text_width("muster", {.font = heavy}), bold);
  set_default_font(heavy);
  EXPECT_EQ(text_width("muster", {}), bold);
  set_default_font({});
  EXPECT_LT(text_width("muster", {}), bold);
  for (const std::string& bytes : {std::string(), read_file(MUSTER_BOLD_FONT, 1 << 24).substr(0, 900)})
    EXPECT_TRUE(support::is_bad_input([&] { Font(bytes, "", "my.ttf"); }, {"my.ttf", "damaged"}));
}

TEST(Text, CanDrawKnowsWhatTheFontLacks) {
  for (const char* text : {"", "plain words", "Żółć, ёж, λόγος"}) EXPECT_TRUE(can_draw(text)) << text;
  for (const char* text : {"a漢", "a\n", "caf\xe9", "\xed\xa0\x80"}) EXPECT_FALSE(can_draw(text)) << text;
}

}  // namespace
}  // namespace muster
