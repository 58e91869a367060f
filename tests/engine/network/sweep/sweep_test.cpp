// Sweeps of a small scene that is no part of any game.
#include "network/sweep/csv.hpp"
#include "network/sweep/csv_reader.hpp"
#include "support/sweeps.hpp"

namespace muster::sweep {
namespace {

using support::is_bad_input;
using support::mentions;
using support::PlayedSweep;
using support::Texts;

struct Dice {
  std::uint32_t face = 0;
  std::uint32_t ticks = 0;
};
MUSTER_SINGLETON(Dice, face, ticks);

void roll_on(Write<Dice> dice) { ++dice->ticks; }

// One die is cast, and stops after three ticks. The team of that number wins, if there is one.
struct DiceScene : Scene {
  std::uint32_t sides = 6;
  std::uint32_t teams = 2;
  std::string name = "luck";

  void declare_settings(Form& form) override {
    form.field("sides", sides, Whole{1, 20}, "Of the die.");
    form.field("teams", teams, Whole{0, 20}, "How many play.");
    form.field("name", name, Text{}, "It changes nothing.");
  }
  void add_systems(Schedule& schedule) const override { schedule.add<roll_on>("roll_on"); }
  void populate(World& world, Random random) const override {
    world.set_singleton(Dice{static_cast<std::uint32_t>(random.bits() % sides)});
  }
  bool finished(const World& world) const override { return world.singleton<Dice>().ticks >= 3; }
  MatchOutcome match_outcome(const World& world) const override {
    const std::uint32_t face = world.singleton<Dice>().face;
    MatchOutcome outcome{.teams = teams, .numbers = {{"face", face}, {"tenth", 0.1F}}};
    if (face < teams) outcome.winner = face;
    return outcome;
  }
};

// Its outcome is whatever `Outcome` makes of whether the match is over.
template <auto Outcome>
struct ScriptedScene : DiceScene {
  MatchOutcome match_outcome(const World& world) const override { return Outcome(finished(world)); }
};

Request brief(const Texts& variations, const Texts& assignments = {}) {
  return support::brief_sweep<DiceScene>(variations, assignments);
}

std::vector<Tally> play(const Request& request, const std::optional<std::string>& out) {
  return PlayedSweep(request, {out}).tallies;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.rfind(from), from.size(), to);
}

TEST(Variation, SplitsOnlyAtCommasOutsideBracketsAndQuotes) {
  const Variation variation =
      parse_variation(R"( Some.Key = -1.50, word ,[1,[2,"],"]],{a=1,b=2},"x,\",y",'z,\',"a\nb")");
  Texts shown;
  for (const Variation::Option& option : variation.options) shown.push_back(option.shown);
  EXPECT_EQ(variation.key, "some.key");
  EXPECT_EQ(shown, (Texts{"-1.5", "word", R"([1, [2, "],"]])", "{a = 1, b = 2}", R"(x,",y)", R"(z,\)",
                          R"("a\nb")"}));
}

TEST(Plan, GoesSeedBySeedWithTheLastKeyChangingFastest) {
  const Plan plan = make_plan(brief({"sides=12,18", "name=brook,meadow,serpent"}));
  EXPECT_EQ(plan.rows(), 12);
  EXPECT_EQ(plan.label(plan.combinations[plan.combination_of(10)]), "sides=18, name=meadow");
  EXPECT_EQ(plan.seed_of(5), 1);
  EXPECT_EQ(plan.seed_of(6), 2);
}

TEST(Plan, RefusesWhatCannotBePlayed) {
  const auto refused = [](const Texts& variations, support::Phrases phrases) {
    return is_bad_input([&] { make_plan(brief(variations)); }, phrases);
  };
  EXPECT_TRUE(refused({"sides"}, {"is not KEY=a,b,c"}));
  EXPECT_TRUE(refused({"sides=1,2,"}, {"--vary sides", "empty"}));
  EXPECT_TRUE(refused({"name=['easy',"}, {"--vary name", "TOML"}));
  EXPECT_TRUE(refused({"sidez=1"}, {"did you mean sides"}));
  EXPECT_TRUE(refused({"sides=1", "Sides=2"}, {"twice"}));
  EXPECT_TRUE(refused({"sides=12,0xc"}, {"the same settings"}));
  EXPECT_TRUE(refused({"name=a,b", "sides=2,99"}, {"with name=a, sides=99"}));
  const std::string eleven = "=1,2,3,4,5,6,7,8,9,10,11";
  EXPECT_TRUE(refused({"sides" + eleven, "teams" + eleven, "name" + eleven}, {"1000 combinations"}));

  Request request = brief({"sides=1,2"});
  request.first_seed = UINT64_MAX;
  EXPECT_TRUE(is_bad_input([&] { make_plan(request); }, {"--seed"}));
  request.matches = max_matches;
  EXPECT_TRUE(is_bad_input([&] { make_plan(request); }, {"--matches", "1 to 5000000"}));
}

TEST(Tally, TheIntervalIsWilsons) {
  EXPECT_EQ(rate_text(rate_of(81, 263)), "30.8% (25.5 to 36.6)");
  EXPECT_EQ(rate_text(rate_of(1, 29)), "3.4% (0.6 to 17.2)");
  EXPECT_EQ(rate_text(rate_of(0, 20)), "0.0% (0.0 to 16.1)");
  EXPECT_EQ(rate_text(rate_of(20, 20)), "100.0% (83.9 to 100.0)");
}

TEST(Tally, CountsEachKindOfEnd) {
  constexpr std::uint64_t minute = 3600;
  Tally tally(Plan{.request = {}, .options = {}, .teams = 2, .metrics = {{"gold", Metric::Kind::per_team}}});
  tally.add({true, 1, 8 * minute, {{1, 3}}});
  tally.add({true, 1, 2 * minute, {{4, 2}}});
  tally.add({true, {}, 4 * minute, {{5, 0}}});
  tally.add({false, {}, 30 * minute, {{0, 1}}});
  EXPECT_EQ((std::array{tally.wins[0], tally.wins[1], tally.draws, tally.unfinished}),
            (std::array<std::uint64_t, 4>{0, 2, 1, 1}));
  EXPECT_EQ(tally.win_rate(1).share, 0.5);
  EXPECT_EQ(tally.minutes(), (std::array{2.0, 3.5, 6.0, 13.5, 30.0}));
  EXPECT_EQ(tally.mean_per_team(0), 2);
  EXPECT_EQ(tally.metrics[0].had_leader, 2);
  EXPECT_EQ(tally.metrics[0].leader_won, 1);
}

TEST(Csv, TextStaysTextAndNumbersStayNumbers) {
  for (const std::string formula : {"=1+1", "+1", "-x", "@SUM(A1)", "  =1"})
    EXPECT_EQ(csv_text(formula), '\'' + formula);
  EXPECT_EQ(csv_text("Ёж a=b"), "Ёж a=b");
  EXPECT_EQ(csv_text(R"(=A("b",1))"), R"csv("'=A(""b"",1)")csv");

  EXPECT_TRUE(row_line(make_plan(brief({"name='-5'"})), 0, {}).starts_with("1,'-5,1,"));
  Plan negative = make_plan(brief({"sides=5"}));
  negative.combinations[0].options = parse_variation("x=-5").options;
  EXPECT_TRUE(row_line(negative, 0, {}).starts_with("1,-5,1,"));
}

TEST(Outcome, BecomesTheColumnsTheSummaryAndTheReport) {
  const support::Folder folder;
  PlayedSweep played(brief({}, {"sides=1", "teams=3"}), {folder / "r.csv"});
  EXPECT_TRUE(mentions(folder.read("r.csv"),
                       {"combination,seed,winner,ticks,face,tenth,hash,settings\r\n1,1,0,3,0,0.1,"}));
  EXPECT_TRUE(mentions(played.text(), {"team 2 wins", "tenth", "100.0% (34.2 to 100.0)", "0.100"}));
  EXPECT_TRUE(mentions(played.json(), {R"("name": "tenth", "mean": 0.1)"}));
  const std::string page = played.page();
  EXPECT_TRUE(mentions(page, {"<h1>tested sweep", "team 2</th>", ">tenth</th>"}));
  for (const char* absent : {"nan", "bots", "against"})
    EXPECT_EQ(page.find(absent), std::string::npos) << absent;
}

TEST(Outcome, WithoutAWinnerIsADrawALossOrJustTheEndAndResumesAsThat) {
  const support::Folder folder;
  for (const std::string word : {"finished", "lost", "draw"}) {
    const int teams = word == "draw" ? 2 : static_cast<int>(word == "lost");
    const Request request = brief({}, {"sides=20", "teams=" + std::to_string(teams)});
    const PlayedSweep played(request, {folder / word});
    EXPECT_TRUE(mentions(folder.read(word), {',' + word + ",3,"}));
    EXPECT_TRUE(mentions(played.text(), {word}));
    EXPECT_EQ(PlayedSweep(request, {folder / word}).json(), played.json());
  }
}

TEST(Outcome, ALeaderDoesNotWinAMatchThatIsCutShort) {
  Request request = brief({}, {"sides=1"});
  request.max_ticks = 2;
  const Tally tally = play(request, {}).at(0);
  EXPECT_EQ(tally.wins[0], 0);
  EXPECT_EQ(tally.unfinished, 2);
}

TEST(Outcome, ThatDoesNotFitTheColumnsIsExplained) {
  const auto refused = []<class Outcome>(Outcome /*outcome*/, support::Phrases phrases) {
    return support::is_misuse([] { play(support::brief_sweep<ScriptedScene<Outcome{}>>({}), {}); }, phrases);
  };
  EXPECT_TRUE(refused([](bool) { return MatchOutcome{.teams = 2, .winner = 2}; }, {"winner"}));
  EXPECT_TRUE(refused(
      [](bool) {
        return MatchOutcome{.numbers = {{"a", 1}, {"a", 2}}};
      },
      {"two numbers named a"}));
  EXPECT_TRUE(refused(
      [](bool) {
        return MatchOutcome{.teams = 3, .numbers = {{"a", 1, 2}}};
      },
      {"for each of the"}));
  EXPECT_TRUE(refused(
      [](bool over) {
        return MatchOutcome{.numbers = {{over ? "late" : "early", 1}}};
      },
      {"late", "before the first tick"}));
}

class Resuming : public testing::Test {
 protected:
  Resuming() {
    play(plan.request, path);
    whole = folder.read("r.csv");
  }

  // The file must also stay as it was.
  testing::AssertionResult refused(const std::string& file, const Request& request,
                                   support::Phrases phrases) {
    folder.write("r.csv", file);
    testing::AssertionResult result = is_bad_input([&] { play(request, path); }, phrases);
    EXPECT_EQ(folder.read("r.csv"), file);
    return result;
  }

  const support::Folder folder;
  const std::string path = folder / "r.csv";
  const Plan plan = make_plan(brief({"name='a,\"b',c"}));
  std::string whole;
};

TEST_F(Resuming, FromAnyCutGivesTheSameBytesAndCountsEveryMatchOnce) {
  std::vector<std::size_t> cuts{0};
  for (std::size_t end = whole.find('\r'); end != std::string::npos; end = whole.find('\r', end + 1))
    cuts.insert(cuts.end(), {end - 20, end, end + 1, end + 2});
  ASSERT_EQ(cuts.size(), 21);
  for (const std::size_t cut : cuts) {
    folder.write("r.csv", whole.substr(0, cut));
    const std::vector<Tally> tallies = play(plan.request, path);
    EXPECT_EQ(folder.read("r.csv"), whole) << cut;
    EXPECT_TRUE(tallies[0].matches() == 2 && tallies[1].matches() == 2) << cut;
  }
}

TEST_F(Resuming, GivesTheSameSummaryAsPlaying) {
  EXPECT_EQ(PlayedSweep(plan.request, {path}).json(), PlayedSweep(plan.request).json());
}

TEST_F(Resuming, AFileThatAnEditorHasSavedGivesTheSameBytes) {
  std::string saved = "\xEF\xBB\xBF";
  for (const char letter : whole.substr(0, whole.size() - 9)) saved += letter == '\r' ? '\n' : letter;
  folder.write("r.csv", saved);
  play(plan.request, path);
  EXPECT_EQ(folder.read("r.csv"), whole);
}

TEST_F(Resuming, AFileThatASpreadsheetHasSavedGivesTheSameBytes) {
  std::istringstream start(whole.substr(0, whole.rfind('\n', whole.size() - 2)));
  CsvReader reader(start);
  std::string saved = "sep=;\r";
  for (std::vector<std::string> cells; !(cells = reader.next()).empty(); saved += "\r;;\r") {
    for (const std::string& cell : cells) {
      saved += '"';
      for (const char letter : cell) saved.append(letter == '"' ? 2 : 1, letter == '.' ? ',' : letter);
      saved += "\";";
    }
  }
  folder.write("r.csv", saved);
  play(plan.request, path);
  EXPECT_EQ(folder.read("r.csv"), whole);
}

TEST_F(Resuming, WithMoreMatchesPlaysOnlyThoseAndTheLastRowAgain) {
  Request more = plan.request;
  more.matches = 5;
  int played = 0;
  cluster::WorkerPool pool({"", [&](std::string_view job, const std::stop_token& stop) {
                              ++played;
                              return make_worker("", {more.scene}).work(job, stop);
                            }});
  pool.start(1);
  play_matches(make_plan(more), pool, {path});
  EXPECT_EQ(played, 7);
  play(more, folder / "fresh.csv");
  EXPECT_EQ(folder.read("r.csv"), folder.read("fresh.csv"));
}

TEST_F(Resuming, NeverMixesRowsOfDifferentSweeps) {
  const std::string torn = whole.substr(0, whole.size() - 9);
  const auto changed = [&](auto change) {
    Request request = plan.request;
    change(request);
    return request;
  };
  EXPECT_TRUE(refused(torn, changed([](Request& it) { it.settings.assignments = {"sides=7"}; }),
                      {"r.csv:2", "other settings"}));
  EXPECT_TRUE(refused(torn, changed([](Request& it) { it.first_seed = 2; }), {"r.csv:2"}));
  EXPECT_TRUE(refused(torn, changed([](Request& it) { it.max_ticks = 6; }), {"r.csv:2"}));
  EXPECT_TRUE(refused(torn, changed([](Request& it) { it.matches = 1; }), {"r.csv:4", "more --matches"}));
  EXPECT_TRUE(refused(torn, brief({"name='a,\"b',c,d"}), {"r.csv:4"}));
  EXPECT_TRUE(refused(torn, brief({"sides=2,3"}), {"header"}));
  EXPECT_TRUE(refused(replaced(whole, ",0.1,", ",a tenth,"), plan.request, {"r.csv:5", "edited"}));
  EXPECT_TRUE(refused(replaced(whole, ",0.1,", ",0.2,"), plan.request, {"r.csv:5", "now ends otherwise"}));
}

TEST_F(Resuming, LeavesOtherFilesAndOtherSweepsAlone) {
  EXPECT_TRUE(refused("my notes", plan.request, {"r.csv", "another --out"}));
  folder.write("r.csv", whole);
  const CsvFile busy(path, plan, [](std::uint64_t, const MatchResult&) {});
  EXPECT_TRUE(is_bad_input([&] { play(plan.request, path); }, {"being written by another sweep"}));
}

TEST(FullDisk, CostsASweepItsFileButNotItsSummary) {
  const Request request = brief({"sides=1,2"});
  Texts errors;
  const PlayOptions options{.out = "/dev/full", .on_write_error = [&](const std::system_error& error) {
                              errors.emplace_back(error.what());
                            }};
  EXPECT_EQ(PlayedSweep(request, options).json(), PlayedSweep(request).json());
  ASSERT_EQ(errors.size(), 1);
  EXPECT_TRUE(mentions(errors[0], {"/dev/full: cannot be written"}));
  EXPECT_THROW(play(request, "/dev/full"), std::system_error);
}

TEST(Progress, ALogGetsFewWholeLinesAndATerminalOne) {
  Progress log(100, 300, false);
  EXPECT_EQ(log.update(110, 10), "110 of 300 matches (36%) in 0:00:10, about 0:03:10 to go\n");
  EXPECT_EQ(log.update(111, 11), "");
  EXPECT_EQ(log.update(300, 12), "300 of 300 matches (100%) in 0:00:12\n");
  Progress terminal(0, 2, true);
  EXPECT_EQ(terminal.update(1, 1), "\r\x1b[K1 of 2 matches (50%) in 0:00:01");
  EXPECT_TRUE(terminal.update(2, 1).ends_with('\n'));
}

}  // namespace
}  // namespace muster::sweep
