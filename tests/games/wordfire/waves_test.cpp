#include "wordfire/sim/waves.hpp"

#include <set>

#include "games/wordfire/range.hpp"
#include "games/wordfire/typist.hpp"
#include "support/folder.hpp"

namespace wordfire {
namespace {

using support::with;

constexpr std::uint64_t half_an_hour = std::uint64_t{30} * 60 * ticks_per_second;

void play_for(PlayedTyping& played, Typist& typist, std::uint64_t ticks) {
  for (; ticks > 0 && !played.game.finished(); --ticks) typist.play_tick(played.game);
}

TEST(Typists, LastThreeWavesLoseInTheEndAndAreToldTheirTrueSpeed) {
  for (const std::string_view code : language_codes) {
    for (const int speed : {20, 60, 120, 140}) {
      SCOPED_TRACE(std::string(code) + " at " + std::to_string(speed));
      PlayedTyping played(with({"typing.language=" + std::string(code)}));
      Typist typist(speed);
      play_for(played, typist, half_an_hour);
      EXPECT_TRUE(played.game.finished());
      EXPECT_GT(played.world().singleton<Progress>().wave, 3);
      const Stretch total = played.world().singleton<Statistics>().total();
      EXPECT_NEAR(total.words_a_minute(), speed, 0.05 * speed);
      EXPECT_NEAR(total.accuracy(), 0.96, 0.025);
    }
  }
}

TEST(Waves, SendEveryKindAndABossEveryFifthAndNeverCoverEachOther) {
  PlayedTyping played;
  Typist typist(70);
  std::set<Kind> kinds;
  std::set<std::uint32_t> boss_waves;
  std::vector<std::set<Entity>> by_wave(30);
  while (!played.game.finished()) {
    play_for(played, typist, 5);
    const std::uint32_t wave = played.world().singleton<Progress>().wave;
    std::vector<Box> rooms;
    played.world().each([&](Entity entity, const Enemy& enemy, const Position& position) {
      kinds.insert(enemy.kind);
      by_wave.at(wave).insert(entity);
      if (enemy.kind == Kind::boss) boss_waves.insert(wave);
      const Box room = Box{position.at + enemy.room.low, position.at + enemy.room.high}.grown(-0.1F);
      EXPECT_TRUE(room.low.x >= 0 && room.low.y >= 0 && room.high.x <= field_size.x);
      for (const Box other : rooms) EXPECT_TRUE(overlap(room, other).empty());
      rooms.push_back(room);
    });
    ASSERT_FALSE(HasFailure()) << "at tick " << played.game.ticks_run();
  }
  EXPECT_EQ(kinds.size(), 7);
  EXPECT_TRUE(boss_waves.contains(5));
  for (const std::uint32_t wave : boss_waves) EXPECT_EQ(wave % 5, 0);
  EXPECT_GT(by_wave[6].size(), by_wave[1].size());
}

TEST(Waves, GiveEachWordOnScreenAFirstLetterOfItsOwn) {
  PlayedTyping played;
  Typist typist(50);
  for (int look = 0; look < 300; ++look) {
    play_for(played, typist, 30);
    const std::vector<OpenWord> open = open_words(played.world());
    std::set<char> initials;
    for (const OpenWord& one : open) initials.insert(one.word->key.front());
    ASSERT_EQ(initials.size(), open.size());
  }
}

TEST(Waves, FollowThePlayersSpeedUpAndDown) {
  PlayedTyping played;
  const auto pace_after = [&](int speed) {
    Typist typist(speed);
    played.game.send(ClearLine{});
    play_for(played, typist, std::uint64_t{40} * ticks_per_second);
    return played.world().singleton<Statistics>().pace();
  };
  const float slow = pace_after(30);
  const float fast = pace_after(100);
  EXPECT_GT(fast, 2.5F * slow);
  EXPECT_LT(pace_after(60), 0.8F * fast);
}

TEST(Waves, LeanTowardWeakLetters) {
  const auto words_with_p = [](std::uint32_t slips) {
    World world;
    world.set_singleton(deal(built_in_words(Language::english), {1, 0, 0, 0}));
    world.set_singleton(Statistics{}).key("p").slips = slips;
    Random random(1, 0, 0, 0);
    int count = 0;
    for (int pick = 0; pick < 500; ++pick) {
      count += world.singleton<Deck>().words[WordPicker(world, random).pick({})].key.find('p') !=
               std::string::npos;
    }
    return count;
  };
  EXPECT_GT(words_with_p(5), 2 * words_with_p(0));
}

TEST(Waves, MakeAGameOfASingleWordOrOfTheLongestWords) {
  const support::Folder folder;
  for (const std::string& list : Texts{"a", std::string(32, 'w') + ' ' + std::string(32, 'm')}) {
    PlayedTyping played(with({"typing.words=" + in_quotes(folder.write("list.txt", list))}));
    Typist typist(60);
    play_for(played, typist, half_an_hour);
    EXPECT_TRUE(played.game.finished()) << list;
    EXPECT_GT(played.world().singleton<Progress>().wave, 1) << list;
  }
}

TEST(Typing, AScriptOfTheKeysGivesTheSameGame) {
  constexpr int ticks = 9000;
  const SettingSources settings = with({"typing.language=de"});
  PlayedTyping played(settings);
  Typist typist(80);
  play_for(played, typist, ticks);
  EXPECT_GE(played.world().singleton<Progress>().wave, 5);
  PlayedTyping replayed(settings);
  replayed.game.send_script(typist.script(), "script");
  EXPECT_EQ(replayed.run(ticks).world().hash(), played.world().hash());
}

}  // namespace
}  // namespace wordfire
