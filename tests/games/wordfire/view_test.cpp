#include <cstdlib>

#include "games/wordfire/range.hpp"
#include "support/folder.hpp"
#include "wordfire/view/label_layout.hpp"
#include "wordfire/view/typing_view.hpp"

namespace wordfire {
namespace {

// The view, run frame by frame as the window's loop runs it, with a data folder of its own.
class TypingScreens : public testing::Test {
 protected:
  TypingScreens() {
    setenv("XDG_DATA_HOME", folder.path().c_str(), 1);  // NOLINT(concurrency-mt-unsafe): there is one thread
    std::filesystem::create_directories(folder / "muster/words");
  }

  void start(const SettingSources& settings) {
    launch = {"typing", settings};
    requests = {};
    played.emplace(launch.settings);
    view.emplace(played->scene);
    frame();
  }

  void frame(std::optional<Key> key = {}, std::string text = "", float seconds = tick_seconds) {
    Input input;
    input.seconds = seconds;
    input.text = std::move(text);
    if (key) input.set(*key, true);
    frame_with(input);
  }

  // `at` is in the field's units.
  void click(Vec2 at) {
    Input input;
    input.mouse = fit_field(input.size).to_pixels(at);
    input.set(Button::left, true);
    frame_with(input);
  }

  void frame_with(const Input& input) {
    Frame now(played->game, launch, input, executor, requests);
    now.altered = altered;
    now.shell = &shell;
    view->control(now);
    if (requests.speed > 0) view->after_tick(played->run(1).world(), played->game.events());
    list.clear();
    view->draw(now, list);
    sounds.clear();
    view->play_sounds(now, sounds);
  }

  void press(std::initializer_list<Key> keys) {
    for (const Key key : keys) {
      frame(key, key == Key::enter ? "\n" : "");
      if (requests.next) start(SettingSources(requests.next->settings));
    }
  }

  std::string shown() const {
    std::string all;
    for (const Overlay::Item& item : list.overlay.items()) {
      const auto* text = std::get_if<Overlay::Text>(&item);
      if (text == nullptr) continue;
      std::string line(list.overlay.characters(*text));
      if (const std::size_t lit = text->style.marked_bytes; lit > 0 && lit < line.size())
        line.insert(lit, "|");
      all += line + '|';
    }
    return all;
  }

  testing::AssertionResult shows(support::Phrases phrases) const {
    return support::mentions(shown(), phrases);
  }

  support::Folder folder;
  InlineExecutor executor;
  Launch launch;
  Requests requests;
  GameShell shell;
  bool altered = false;
  std::optional<support::Played<TypingScene>> played;
  std::optional<TypingView> view;
  DrawList list;
  SoundList sounds;
};

TEST_F(TypingScreens, ChooseLanguageAndWordsThenPauseAndRestart) {
  folder.write("muster/words/mine.txt", "кот");
  start({});
  press({Key::down, Key::right, Key::down, Key::right});
  EXPECT_TRUE(shows({"Играть", "mine.txt"}));
  EXPECT_EQ(played->game.ticks_run(), 0);
  press({Key::up, Key::up, Key::enter});
  EXPECT_EQ(played->scene.word_list().words, Texts{"кот"});

  frame({}, "к");
  press({Key::escape});
  frame({}, "о");
  EXPECT_EQ(played->game.ticks_run(), 2);
  press({Key::escape});
  EXPECT_EQ(played->world().singleton<Keyboard>().line, "к");

  press({Key::escape, Key::down, Key::enter});
  EXPECT_EQ(played->game.ticks_run(), 1);
  EXPECT_EQ(played->scene.settings().language, Language::russian);
}

TEST_F(TypingScreens, TheMouseStepsAChoiceBothWaysAndStartsTheGame) {
  start({});
  click({410, 240});
  EXPECT_TRUE(shows({"Играть"}));
  click({200, 240});
  EXPECT_TRUE(shows({"Play"}));
  EXPECT_EQ(played->game.ticks_run(), 0);
  click({240, 190});
  EXPECT_EQ(played->game.ticks_run(), 1);
}

TEST_F(TypingScreens, ABadListIsExplainedAndEndsNothing) {
  folder.write("muster/words/old.txt", "f\xfcr");
  start({});
  press({Key::down, Key::down, Key::right, Key::up, Key::up, Key::enter});
  EXPECT_TRUE(shows({"cannot start", "old.txt:1", "UTF-8"}));
  press({Key::down, Key::left, Key::up, Key::enter});
  EXPECT_TRUE(shows({"kann nicht starten", "old.txt:1", "ist kein UTF-8"}));
}

TEST_F(TypingScreens, RememberTheLanguageAndTheListUnlessOthersAreGivenOrTheListIsGone) {
  folder.write("muster/words/mine.txt", "кот");
  start({});
  press({Key::down, Key::right, Key::down, Key::right});
  start({});
  EXPECT_TRUE(shows({"Играть", "mine.txt"}));
  start(support::with({"typing.language=de"}));
  EXPECT_TRUE(shows({"Spielen", "eingebaut"}));
  std::filesystem::remove(folder / "muster/words/mine.txt");
  start({});
  EXPECT_TRUE(shows({"встроенные", "не удаётся прочитать"}));
}

TEST_F(TypingScreens, AGameThatIsLeftCountsTowardProgressAndItsSlipsArePractised) {
  start({});
  press({Key::enter});
  played->game.send(SpawnEnemy{{{"fox"}}, {400, 530}});
  for (const char* keys : {"fo", "z", "\b", "x", "", ""}) frame({}, keys);
  view->on_leave(Frame(played->game, launch, {}, executor, requests));
  start({});
  press({Key::down, Key::down, Key::down, Key::enter});
  EXPECT_TRUE(shows({"|1|Games|", "Weakest keys|Slips / presses|x|"}));
  press({Key::right, Key::enter});
  EXPECT_TRUE(shows({"Practice: x"}));
  for (const Word& word : played->world().singleton<Deck>().words)
    EXPECT_NE(word.text.find('x'), std::string::npos) << word.text;
}

TEST_F(TypingScreens, AListLoadsWithoutItsFontAndTheTitleNamesTheScript) {
  const char32_t rare = U'\U0001AFF0';
  if (has_font_for(rare)) GTEST_SKIP() << "this machine has a font even for that";
  start(support::with({"typing.words=" + in_quotes(folder.write("pets.txt", "кот \U0001AFF0"))}));
  EXPECT_EQ(played->scene.word_list().words.size(), 2);
  EXPECT_TRUE(shows({"font that is not installed", "Katakana (U+1AFF0)"}));
}

TEST_F(TypingScreens, TellOfDamagedScoresAndKeepTheNextOne) {
  folder.write("muster/typing-scores.json", "{");
  start({});
  EXPECT_TRUE(shows({"damaged", "typing-scores.damaged-1.json"}));
  press({Key::enter});
  played->game.send(SpawnEnemy{{{"oak"}}, {400, 530}});
  for (const char* keys : {"oak", "", ""}) frame({}, keys);
  for (int life = 0; life < 3; ++life) played->game.send(SpawnEnemy{{{"elm"}}, {400, 540}});
  frame();
  press({Key::enter});
  frame({}, "", 2);
  EXPECT_TRUE(shows({"A new best score!", "Accuracy", "Weakest keys"}));
  const std::vector<Score> best = ScoreFile(folder / "muster/typing-scores.json").best("en");
  ASSERT_EQ(best.size(), 1);
  EXPECT_EQ(best[0].points, 30);
}

TEST_F(TypingScreens, AJumpPausesOrShowsTheEndAndSetsNoRecord) {
  start({});
  Snapshot beginning;
  beginning.take(played->world());
  altered = true;
  view->after_jump(played->world());
  frame();
  EXPECT_TRUE(shows({"Paused"}));

  press({Key::enter});
  played->game.send(SpawnEnemy{{{"oak"}}, {400, 530}});
  for (const char* keys : {"oak", "", ""}) frame({}, keys);
  for (int life = 0; life < 3; ++life) played->game.send(SpawnEnemy{{{"elm"}}, {400, 540}});
  frame();
  view->after_jump(played->world());
  frame({}, "", 2);
  EXPECT_TRUE(shows({"Game over"}));
  EXPECT_EQ(played->world().singleton<Progress>().score, 30);
  EXPECT_TRUE(ScoreFile(folder / "muster/typing-scores.json").best("en").empty());

  played->game.restore(beginning);
  view->after_jump(played->world());
  frame();
  EXPECT_TRUE(shows({"Paused"}));
}

TEST_F(TypingScreens, ALoadedGameOpensWithoutItsWordList) {
  start({});
  TypingScene loaded;
  configure(loaded, support::with({"typing.words=" + in_quotes(folder / "gone.txt")}));
  view.emplace(loaded);
  view->after_jump(played->world());
  frame();
  EXPECT_TRUE(shows({"Paused", "built-in words", "gone.txt"}));
  view.reset();
}

TEST_F(TypingScreens, LightWhatIsTypedAndSoundEveryKey) {
  start(support::with({"typing.waves=false"}));
  played->game.send(SpawnEnemy{{{"Bären"}}, {400, 100}});
  for (const char* key : {" ", "\b", "b", "x", "\b", "a", "e"}) {
    frame({}, key);
    EXPECT_EQ(sounds.cues().size(), 1) << key;
  }
  EXPECT_TRUE(shows({"|Bä|ren|"}));
  frame({}, "xy");
  EXPECT_TRUE(shows({"|baexy|", "|Bä|ren|"}));
}

TEST_F(TypingScreens, UseOnlyCharactersThatTheFontHas) {
  for (const std::string_view code : language_codes) {
    start(support::with({"typing.language=" + std::string(code)}));
    for (const std::string& word : played->scene.word_list().words) EXPECT_TRUE(can_draw(word)) << word;
    std::string all = shown();
    for (const Key key : {Key::enter, Key::escape, Key::escape}) {
      press({key});
      all += shown();
    }
    for (int life = 0; life < 3; ++life) played->game.send(SpawnEnemy{{{"elm"}}, {400, 540}});
    frame();
    frame({}, "", 2);
    EXPECT_TRUE(can_draw(all + shown())) << all << shown();
  }
}

TEST(Labels, InAPileAtTheEdgeEndUpApartAndOnTheScreen) {
  const Box screen{{0, 0}, {800, 540}};
  Random random(1, 0, 0, 0);
  std::vector<Box> boxes(max_scripted_enemies);
  for (Box& box : boxes) box = Box::around({790, 5}, {random.between(40, 130), 26});
  spread_out(boxes, screen);
  for (std::size_t index = 0; index < boxes.size(); ++index) {
    EXPECT_EQ(overlap(boxes[index], screen.grown(0.01F)), boxes[index]);
    for (std::size_t other = 0; other < index; ++other)
      ASSERT_TRUE(overlap(boxes[index], boxes[other]).empty());
  }
}

}  // namespace
}  // namespace wordfire
