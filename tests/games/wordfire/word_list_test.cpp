#include "games/wordfire/range.hpp"
#include "support/folder.hpp"

namespace wordfire {
namespace {

using namespace std::string_literals;

testing::AssertionResult refuses_list(const std::string& text, support::Phrases phrases) {
  return support::is_bad_input([&] { parse_word_list(text, "mine.txt"); }, phrases);
}

std::string numbered_words(std::size_t count) {
  std::string text;
  for (std::size_t number = 0; number < count; ++number) (text += std::to_string(number)) += '\n';
  return text;
}

TEST(WordLists, AreTheSameHoweverTheyWereSaved) {
  for (const std::string& text : Texts{
           "кот\nfür\n", "\ufeff# mine, all\r\n кот \r\n\r\nfu\u0308r\r\nкот", "кот # a cat\rfür\rfu\u0308r",
           "кот, für;", "sep=;\r\nкот;für", "```json\n[\"кот\", \"für\"]\n```\n", "\"кот\",\"für\"\n,,\n",
           "кот\u00a0für\u3000", "к\u200bо\u00adт\u200e\t\ufefffür\u2060 \u200b\x1a",
           R"({"name": "x", "words": ["кот", "f\u00fcr", ""]})", "\ufeff\r\n[\"кот für\"]"}) {
    EXPECT_EQ(parse_word_list(text, "mine.txt").words, (Texts{"кот", "für"})) << text;
  }
}

TEST(WordLists, InOtherEncodingsAreRefusedWithTheLine) {
  EXPECT_TRUE(refuses_list("one\r\ntwo\rthree\nf\xfcr", {"mine.txt:4", "save the file as UTF-8"}));
  EXPECT_TRUE(refuses_list("\xff\xfeo\0k\0"s, {"mine.txt:1", "UTF-8"}));
  EXPECT_TRUE(refuses_list("o\0k\0"s, {"mine.txt:1", "UTF-8"}));
}

TEST(WordLists, ThatAreEmptyOrMalformedAreRefused) {
  EXPECT_TRUE(refuses_list("", {"mine.txt", "empty"}));
  EXPECT_TRUE(refuses_list("# nothing\n,;\u200b", {"empty"}));
  EXPECT_TRUE(refuses_list(R"({"words": []})", {"empty"}));
  EXPECT_TRUE(refuses_list(R"({"name": "x"})", {"no list called"}));
  EXPECT_TRUE(refuses_list(R"({"words": ["a", 5]})", {"words[1]", "not text"}));
  EXPECT_TRUE(refuses_list("{\n\"words\": [\"a\"\n\"b\"]}", {"mine.txt:3", "JSON"}));
  EXPECT_TRUE(refuses_list(std::string(33, 'a'), {"only words of more than 32 letters"}));
}

TEST(WordLists, SkipWhatCannotBeShownWithAWarning) {
  const WordList list = parse_word_list("cat 猫{} dog 子猫 " + std::string(33, 'a'), "mine.txt",
                                        [](std::string_view character) { return character != "猫"; });
  EXPECT_EQ(list.words, (Texts{"cat", "dog"}));
  ASSERT_EQ(list.warnings.size(), 2);
  EXPECT_TRUE(support::mentions(list.warnings[0].text(), {"mine.txt", "2 words", "font", "猫{}"}));
  EXPECT_TRUE(support::mentions(list.warnings[1].text(), {"1 word of more than 32"}));
  EXPECT_TRUE(
      support::mentions(list.warnings[0].text(Language::german), {"mine.txt", "2 ausgelassen", "猫{}"}));
}

TEST(WordLists, AboveTheLimitsAreRefused) {
  EXPECT_TRUE(refuses_list(numbered_words(max_list_words + 1), {"too many words", "1000000"}));
  const support::Folder folder;
  const std::string path = folder.write("huge.txt", "word");
  std::filesystem::resize_file(path, max_list_bytes + 1);
  EXPECT_TRUE(support::is_bad_input([&] { read_word_list(path); }, {"huge.txt", "too large"}));
}

TEST(WordLists, ThatAreLongAreSampledFromEndToEnd) {
  const Deck deck = deal(parse_word_list(numbered_words(50'000), "long.txt"), {1, 0, 0, 0});
  ASSERT_EQ(deck.words.size(), Deck::most_dealt);
  const auto late =
      std::ranges::count_if(deck.words, [](const Word& word) { return std::stoi(word.text) >= 25'000; });
  EXPECT_NEAR(static_cast<double>(late), 2500, 150);
}

TEST(WordLists, BuiltInHaveAThousandWordsEach) {
  for (const Language language : {Language::english, Language::russian, Language::german}) {
    const WordList list = built_in_words(language);
    EXPECT_GE(list.words.size(), 1000);
    EXPECT_TRUE(list.warnings.empty());
  }
}

}  // namespace
}  // namespace wordfire
