#include "games/wordfire/range.hpp"

namespace wordfire {
namespace {

TEST(Keys, FireAWordThatBeginsNoOther) {
  Range range;
  range.enemy({"car"}).enemy({"carpet"}).enemy({"dog"});
  EXPECT_EQ(range.type("dogcar").left(), (Texts{"car", "carpet"}));
  EXPECT_EQ(range.line(), "car");
  EXPECT_EQ(range.type("\n").left(), Texts{"carpet"});
  EXPECT_EQ(range.type("carp ").left(), Texts{});
}

TEST(Keys, FireAWaitingWordOnceTheLongerOneHasGone) {
  EXPECT_EQ(Range().enemy({"car"}).enemy({"carpet"}, 530, 0, 60).type("car").left(), Texts{});
}

TEST(Keys, AreErasedByTheLetterOrAllAtOnce) {
  Range range;
  EXPECT_EQ(range.type("\bяq\u0303\b").line(), "я");
  range.type("бл").game.send(ClearLine{});
  EXPECT_EQ(range.type("").line(), "");
  EXPECT_EQ(range.type(std::string(1000, 'x')).line().size(), 64);
}

TEST(Keys, MatchEverySpellingThatCountsAsTheSame) {
  const std::vector<std::pair<std::string, std::string>> pairs{
      {"ещё", "ЕЩЕ"},        {"еще", "ещё"},
      {"Straße", "strasse"}, {"groß", "GROẞ"},
      {"Bär", "baer"},       {"Öl", "OEL"},
      {"fu\u0308r", "fuer"}, {"caf\u00e9", "cafe\u0301"},
      {"й", "и\u0306"},      {"за\u0301мок", "замок"},
      {"don’t", "don't"},    {"co\u00adop", "coop"}};
  for (const auto& [word, typed] : pairs) {
    EXPECT_EQ(Range().enemy({word}).submit({typed}).left(), Texts{}) << word;
    EXPECT_EQ(Range().enemy({word}).type(typed).left(), Texts{}) << word;
  }
  EXPECT_EQ(Range().enemy({"schön"}).enemy({"мой"}).submit({"schon", "мои"}).left().size(), 2);
}

TEST(Keys, ThatSpellAnUmlautInAnyWayAreNoSlips) {
  for (const std::string typed : {"Bär", "baer", "ba\u0308r"}) {
    EXPECT_EQ(Range().enemy({"Bär"}).type(typed).statistics().total().slips, 0) << typed;
  }
}

TEST(Keys, OfAnOrdinaryKeyboardTypeAWordWithoutASlip) {
  const std::vector<std::pair<std::string, std::string>> pairs{{"İzmir", "izmir"},
                                                               {"Işık", "ışık"},
                                                               {"kapı", "KAPI"},
                                                               {"cœur", "COEUR"},
                                                               {"x\u2011ray", "x-ray"},
                                                               {"oʻzbek", "o'zbek"},
                                                               {"niño", "nin\u0303o"},
                                                               {"việt", "viê\u0323t"},
                                                               {"ﬁn", "fin"},
                                                               {"λόγος", "ΛΌΓΟΣ"},
                                                               {"שָׁלוֹם", "שלום"},
                                                               {"كِتَاب", "كتاب"},
                                                               {"می\u200cروم", "میروم"},
                                                               {"น้ำ", "น้ำ"},
                                                               {"나무", "나무"},
                                                               {"がく", "か\u3099く"},
                                                               {"ज़रा", "ज\u093cरा"}};
  for (const auto& [word, typed] : pairs) {
    Range range;
    EXPECT_EQ(range.enemy({word}).type(typed).left(), Texts{}) << word;
    EXPECT_EQ(range.statistics().total().slips, 0) << word;
  }
  EXPECT_GT(Range().enemy({"niño"}).type("nino").statistics().total().slips, 0);
}

TEST(Keys, EachGetAnAnswer) {
  Range range;
  range.enemy({"ox"}).type("\boq\bx z ");
  std::vector<Answer> answers;
  for (const Answered& key : range.game.events().of<Answered>()) answers.push_back(key.answer);
  using enum Answer;
  EXPECT_EQ(answers, (std::vector{idle, good, slip, erased, good, fired, idle, slip, missed}));
}

TEST(Speed, CountsOnlyWordsThatFiredAndTimeWithAnEnemy) {
  Range range;
  range.run(600);
  range.enemy({"кот"}, 100, 5).type("ко\b\bкот   ").run(59);
  EXPECT_EQ(range.statistics().total().characters, 4);
  EXPECT_FLOAT_EQ(range.statistics().total().words_a_minute(), 48);
}

TEST(Slips, LowerAccuracyAndAreBlamedOnTheLetterThatWasDue) {
  Range range;
  range.enemy({"Käse"}).enemy({"Tee"}).type("x\bkxy\b\bäse");
  EXPECT_FLOAT_EQ(range.statistics().total().accuracy(), 4.0F / 7);
  const std::vector<KeyRecord> weakest = range.statistics().weakest_keys(5);
  ASSERT_EQ(weakest.size(), 1);
  EXPECT_EQ(weakest[0].letter, "ä");
  EXPECT_EQ(weakest[0].slips, 1);
  EXPECT_EQ(weakest[0].hits, 1);
}

}  // namespace
}  // namespace wordfire
