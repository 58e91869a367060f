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
  for (std::size_t number = 0; number < count; ++number) (text += std::to_string(number)) += "th\n";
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

TEST(WordLists, FromOtherProgramsGiveTheirWordsAlone) {
  for (const auto& [name, text] : std::vector<std::pair<std::string, std::string>>{
           {"a.DIC", "3\r\nelm/MS\r\nC#\tpo:noun\r\nl'eau/X po:noun\r\n"},
           {"anki.txt",
            "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n"
            "x9\tTrees\t<b>elm</b>&nbsp;\ta "
            "tree\ny7\tCode\tC#[sound:c.mp3]\t\"two\nlines\"\nz2\tFood\tl'eau\t"},
           {"quizlet.txt", "elm\tA tall tree, with leaves.\nC#\tA language\nl'eau\t\"Water\" (French)\n"},
           {"a.txt", "1. elm\n2) C#\n3.l'eau\n"},
           {"a.txt", "[Lesson 1]\n- elm\n* “C#”, # sharp\n## More\n• 'l'eau'."},
           {"a.txt", "word count\nelm 90412\nC# 5,187\nl'eau 0.5%\n"},
           {"a.csv", "My list;;\n;;\nRank;English;Uses\n1;elm;5\n2;C#;4\n3;\"l'eau\";\"3;1\"\n"},
           {"a.csv", "Word,Meaning\nelm,\"tall, \"\"old\"\" tree\"\nC#,code\nl'eau,water"},
           {"a.csv", "Word\nelm\nC#\nl'eau\n"},
           {"a.csv", "elm,C#,l'eau"}}) {
    EXPECT_EQ(parse_word_list(text, name).words, (Texts{"elm", "C#", "l'eau"})) << text;
  }
  EXPECT_EQ(parse_word_list("word\nsword\ncatch 22\n", "a.txt").words, (Texts{"word", "sword", "catch"}));
  EXPECT_EQ(parse_word_list(R"x(["print()", "&&"])x", "a.json").words, (Texts{"print()", "&&"}));
}

TEST(WordLists, NameTheLineOfEachChoiceAndOfWhatIsSkipped) {
  const WordList list = parse_word_list("cat\tdog\nand/or\tx\nSMSка\ty\n" + std::string(33, 'a'), "mine.txt");
  EXPECT_EQ(list.words, Texts{"cat"});
  ASSERT_EQ(list.warnings.size(), 3);
  EXPECT_TRUE(support::mentions(list.warnings[0].text(), {"mine.txt:1", "columns", "cat"}));
  EXPECT_TRUE(support::mentions(list.warnings[1].text(), {"mine.txt:2", "skipped 2", "and/or"}));
  EXPECT_TRUE(support::mentions(list.warnings[1].text(Language::german), {"mine.txt:2", "ausgelassen"}));
  EXPECT_TRUE(support::mentions(list.warnings[2].text(), {"mine.txt:4", "1 word of more than 32"}));
  EXPECT_TRUE(refuses_list("2\nelm/MS\noak/S", {"mine.txt:2", "elm/MS"}));
}

TEST(WordLists, PutAWordIntoOneAlphabetAndKeepEveryScript) {
  EXPECT_EQ(parse_word_list("м\x6fлоко c\u0430t \x6fн λόγ\x6fς \xc3\xabж молоко", "a.txt").words,
            (Texts{"молоко", "cat", "он", "λόγος", "ёж"}));
  const Texts words{"पानी", "แมว", "ねこ", "나무", "猫", "שלום", "می\u200cروم", "oʻzbek", "Tシャツ"};
  std::string text;
  for (const std::string& word : words) (text += word) += '\n';
  EXPECT_EQ(parse_word_list(text, "a.txt").words, words);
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
