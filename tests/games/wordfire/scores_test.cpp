#include "wordfire/view/scores.hpp"

#include <gtest/gtest.h>

#include "support/folder.hpp"

namespace wordfire {
namespace {

using Points = std::vector<std::uint64_t>;

Points points_in(const std::string& path, std::string_view list) {
  Points points;
  for (const Score& score : ScoreFile(path).best(list)) points.push_back(score.points);
  return points;
}

TEST(Scores, KeepTheBestFiveOfEachList) {
  const support::Folder folder;
  const std::string path = folder / "new/scores.json";
  ScoreFile file(path);
  file.record({"file:мои {}.txt", 1, 2, 33.5F, 0.9F});
  for (const std::uint64_t points : {30, 10, 50, 20, 40}) file.record({"en", points});
  EXPECT_EQ(file.record({"en", 45}), 1);
  EXPECT_EQ(file.record({"en", 20}), std::nullopt);
  EXPECT_FALSE(file.trouble());
  EXPECT_EQ(points_in(path, "en"), (Points{50, 45, 40, 30, 20}));
  EXPECT_EQ(ScoreFile(path).best("file:мои {}.txt").at(0).words_a_minute, 33.5F);
}

TEST(Scores, OfTheFirstFormatAreKeptWhenGamesAndWeakKeysAreAdded) {
  const support::Folder folder;
  const std::string path = folder.write(
      "scores.json",
      R"({"version": 1, "scores": [{"list": "en", "score": 9, "wave": 2, "words_a_minute": 30, "accuracy": 0.5}]})");
  ScoreFile(path).record({"en", 5}, std::vector<KeyRecord>{{"q", 3, 9}, {"e", 50, 0}, {"x", 6, 3}});
  EXPECT_EQ(ScoreFile(path).record({.list = "en", .points = 99, .practice = true},
                                   std::vector<KeyRecord>{{"q", 90, 0}}),
            std::nullopt);
  const ScoreFile file(path);
  EXPECT_EQ(points_in(path, "en"), (Points{9, 5}));
  ASSERT_EQ(file.games("en").size(), 2);
  EXPECT_TRUE(file.games("en")[1].practice);
  const std::vector<KeyRecord> weakest = file.weakest_keys("en", 5);
  ASSERT_EQ(weakest.size(), 2);
  EXPECT_EQ(weakest[0].letter + weakest[1].letter, "xq");
  EXPECT_TRUE(file.weakest_keys("de", 5).empty());
}

TEST(Scores, OfTwoOpenGamesAreBothKept) {
  const support::Folder folder;
  ScoreFile one(folder / "scores.json");
  ScoreFile other(folder / "scores.json");
  one.record({"en", 1});
  other.record({"en", 2});
  EXPECT_EQ(points_in(folder / "scores.json", "en"), (Points{2, 1}));
}

TEST(Scores, ThatAreDamagedAreEachKeptAside) {
  const support::Folder folder;
  int number = 0;
  for (const std::string damaged :
       {"", R"({"version": 1, "sco)", "[]", R"({"version": 1, "scores": [{"list": 5}]})"}) {
    ScoreFile file(folder.write("scores.json", damaged));
    const std::string aside = "scores.damaged-" + std::to_string(++number) + ".json";
    ASSERT_TRUE(file.trouble());
    EXPECT_EQ(file.trouble()->cause, ScoreFile::Trouble::Cause::damaged);
    EXPECT_EQ(file.trouble()->path, folder / aside);
    file.record({"en", 7});
    EXPECT_EQ(folder.read(aside), damaged);
    EXPECT_EQ(points_in(folder / "scores.json", "en"), Points{7});
  }
}

TEST(Scores, OfALaterVersionAreLeftAlone) {
  const support::Folder folder;
  const std::string later = R"({"version": 3, "tables": {}})";
  ScoreFile file(folder.write("scores.json", later));
  file.record({"en", 7});
  ASSERT_TRUE(file.trouble());
  EXPECT_EQ(file.trouble()->cause, ScoreFile::Trouble::Cause::newer);
  EXPECT_EQ(folder.read("scores.json"), later);
}

TEST(Scores, ThatCannotBeWrittenAreStillShownAndThePlayerIsTold) {
  const support::Folder folder;
  ScoreFile file(folder.write("file", "") + "/scores.json");
  EXPECT_EQ(file.record({"en", 7}), 0);
  ASSERT_TRUE(file.trouble());
  EXPECT_EQ(file.trouble()->cause, ScoreFile::Trouble::Cause::unusable);
  EXPECT_EQ(file.best("en").size(), 1);
}

}  // namespace
}  // namespace wordfire
