#include "forest/sweep/sweep.hpp"

#include "forest/sweep/jobs.hpp"
#include "forest/sweep/progress.hpp"
#include "forest/sweep/report.hpp"
#include "forest/sweep/results_file.hpp"
#include "forest/sweep/rows.hpp"
#include "forest/sweep/summary.hpp"
#include "support/errors.hpp"
#include "support/folder.hpp"

namespace forest::sweep {
namespace {

using support::is_bad_input;
using support::mentions;
using Texts = std::vector<std::string>;

/// Its matches stop after a few ticks.
Question brief(const Texts& variations, Texts assignments = {}) {
  Question question{{.assignments = std::move(assignments)}, {}, 2, 1, 5};
  for (const std::string& text : variations) question.variations.push_back(parse_variation(text));
  return question;
}

std::vector<Tally> play(const Plan& plan, const std::optional<std::string>& out, unsigned threads = 2) {
  cluster::Crew crew(make_worker("test"));
  crew.start(threads);
  return play_matches(plan, crew, {out});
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
  const Plan plan = make_plan(brief({"units.archer.cost=12,18", "match.map=brook,meadow,serpent"}));
  EXPECT_EQ(plan.rows(), 12);
  EXPECT_EQ(plan.label(plan.combinations[plan.combination_of(10)]), "units.archer.cost=18, match.map=meadow");
  EXPECT_EQ(plan.seed_of(5), 1);
  EXPECT_EQ(plan.seed_of(6), 2);
}

TEST(Plan, EmptySeatsGoToNormalBotsUnlessTheCommandLineKeepsThem) {
  const auto bots = [](SettingSources settings) {
    const auto levels = make_plan({std::move(settings), {}}).combinations[0].bots;
    return levels[0] + '/' + levels[1];
  };
  const support::Folder folder;
  EXPECT_EQ(bots({}), "normal/normal");
  EXPECT_EQ(bots({.preset = "classic"}), "normal/normal");
  EXPECT_EQ(bots({.config_file = folder.write("a.toml", "match.bots = ['None', 'hard']")}), "normal/hard");
  EXPECT_EQ(bots({.assignments = {"match={players=2, bots=['none', 'easy']}"}}), "none normal/easy normal");
}

TEST(Plan, RefusesWhatCannotBePlayed) {
  const auto refused = [](const Texts& variations, support::Phrases phrases) {
    return is_bad_input([&] { make_plan(brief(variations)); }, phrases);
  };
  EXPECT_TRUE(refused({"grid.rows"}, {"is not KEY=a,b,c"}));
  EXPECT_TRUE(refused({"grid.rows=1,2,"}, {"--vary grid.rows", "empty"}));
  EXPECT_TRUE(refused({"match.bots=['easy',"}, {"--vary match.bots", "TOML"}));
  EXPECT_TRUE(refused({"units.archr.cost=1"}, {"did you mean archer"}));
  EXPECT_TRUE(refused({"grid.rows=1", "Grid.Rows=2"}, {"twice"}));
  EXPECT_TRUE(refused({"bases.health=12,12.0"}, {"the same settings"}));
  EXPECT_TRUE(refused({"units.grunt.attack=ranged,melee", "units.grunt.projectile_speed=0,9"},
                      {"with units.grunt.attack=melee, units.grunt.projectile_speed=9", "ranged attacks"}));
  const std::string eleven = "=1,2,3,4,5,6,7,8,9,10,11";
  EXPECT_TRUE(refused({"grid.rows" + eleven, "grid.columns" + eleven, "match.blasts" + eleven},
                      {"1000 combinations"}));

  Question question = brief({"grid.rows=1,2"});
  question.first_seed = UINT64_MAX;
  EXPECT_TRUE(is_bad_input([&] { make_plan(question); }, {"--seed"}));
  question.matches = most_matches;
  EXPECT_TRUE(is_bad_input([&] { make_plan(question); }, {"--matches", "1 to 5000000"}));
}

TEST(Tally, TheIntervalIsWilsons) {
  EXPECT_EQ(rate_text(rate_of(81, 263)), "30.8% (25.5 to 36.6)");
  EXPECT_EQ(rate_text(rate_of(1, 29)), "3.4% (0.6 to 17.2)");
  EXPECT_EQ(rate_text(rate_of(0, 20)), "0.0% (0.0 to 16.1)");
  EXPECT_EQ(rate_text(rate_of(20, 20)), "100.0% (83.9 to 100.0)");
}

TEST(Tally, CountsEachKindOfEnd) {
  constexpr std::uint64_t minute = 3600;
  Tally tally;
  tally.add({true, Side::team_1, 8 * minute, {}, {{1, 3}}});
  tally.add({true, Side::team_1, 2 * minute, {}, {{4, 2}}});
  tally.add({true, Side::neither, 4 * minute, {}, {{5, 0}}});
  tally.add({false, Side::neither, 30 * minute, {}, {{0, 1}}});
  EXPECT_EQ((std::array{tally.wins[0], tally.wins[1], tally.draws, tally.unfinished}),
            (std::array<std::uint64_t, 4>{0, 2, 1, 1}));
  EXPECT_EQ(tally.win_rate(1).share, 0.5);
  EXPECT_EQ(tally.minutes(), (std::array{2.0, 3.5, 6.0, 13.5, 30.0}));
  EXPECT_EQ(tally.cells_a_team(0), 2);
  EXPECT_EQ(tally.types[0].uneven, 2);
  EXPECT_EQ(tally.types[0].more_won, 1);
}

TEST(Csv, TextStaysTextAndNumbersStayNumbers) {
  for (const std::string formula : {"=1+1", "+1", "-x", "@SUM(A1)", "  =1"})
    EXPECT_EQ(csv_text(formula), '\'' + formula);
  EXPECT_EQ(csv_text("Ёж a=b"), "Ёж a=b");
  EXPECT_EQ(csv_text(R"(=A("b",1))"), R"csv("'=A(""b"",1)")csv");

  const Plan plan = make_plan(brief({"units.a.name='-5'"}, {"units=[{id='a'}, {id='b,\"'}]"}));
  EXPECT_TRUE(mentions(header_line(plan), {R"(,cells_1_a,"cells_0_b,""",)"}));
  EXPECT_TRUE(row_line(plan, 0, {}).starts_with("1,'-5,normal,"));
  Plan negative = plan;
  negative.combinations[0].options = parse_variation("x=-5").options;
  EXPECT_TRUE(row_line(negative, 0, {}).starts_with("1,-5,normal,"));
}

TEST(Sweep, CombinationsWithOtherTypesShareOneSetOfColumns) {
  Question question = brief({"units=[{id='a'}],[{id='b'}]"});
  question.most_ticks = 2400;
  const std::vector<Tally> tallies = play(make_plan(question), {});
  for (std::size_t type = 0; type < 2; ++type) {
    EXPECT_GT(tallies[type].cells_a_team(type), 0);
    EXPECT_EQ(tallies[1 - type].cells_a_team(type), 0);
  }
}

class Resuming : public testing::Test {
 protected:
  Resuming() {
    play(plan, path, 1);
    whole = folder.read("r.csv");
  }

  /// The file must also stay as it was.
  testing::AssertionResult refused(const std::string& file, const Question& question,
                                   support::Phrases phrases) {
    folder.write("r.csv", file);
    testing::AssertionResult result = is_bad_input([&] { play(make_plan(question), path); }, phrases);
    EXPECT_EQ(folder.read("r.csv"), file);
    return result;
  }

  const support::Folder folder;
  const std::string path = folder / "r.csv";
  const Plan plan = make_plan(brief({"units.archer.name='a,\"b',c"}));
  std::string whole;
};

TEST_F(Resuming, FromAnyCutGivesTheSameBytesAndCountsEveryMatchOnce) {
  std::vector<std::size_t> cuts{0};
  for (std::size_t end = whole.find('\r'); end != std::string::npos; end = whole.find('\r', end + 1))
    cuts.insert(cuts.end(), {end - 20, end, end + 1, end + 2});
  ASSERT_EQ(cuts.size(), 21);
  for (const std::size_t cut : cuts) {
    folder.write("r.csv", whole.substr(0, cut));
    const std::vector<Tally> tallies = play(plan, path);
    EXPECT_EQ(folder.read("r.csv"), whole) << cut;
    EXPECT_TRUE(tallies[0].matches() == 2 && tallies[1].matches() == 2) << cut;
  }
}

TEST_F(Resuming, AFileThatAnEditorHasSavedGivesTheSameBytes) {
  std::string saved = "\xEF\xBB\xBF";
  for (const char letter : whole.substr(0, whole.size() - 9)) saved += letter == '\r' ? '\n' : letter;
  folder.write("r.csv", saved);
  play(plan, path);
  EXPECT_EQ(folder.read("r.csv"), whole);
}

TEST_F(Resuming, WithMoreMatchesPlaysOnlyThoseAndTheLastRowAgain) {
  Question more = plan.question;
  more.matches = 5;
  int played = 0;
  cluster::Crew crew({"", [&](std::string_view job, const std::stop_token& stop) {
                        ++played;
                        return make_worker("").work(job, stop);
                      }});
  crew.start(1);
  play_matches(make_plan(more), crew, {path});
  EXPECT_EQ(played, 7);
  play(make_plan(more), folder / "fresh.csv");
  EXPECT_EQ(folder.read("r.csv"), folder.read("fresh.csv"));
}

TEST_F(Resuming, NeverMixesRowsOfDifferentSweeps) {
  const std::string torn = whole.substr(0, whole.size() - 9);
  const auto changed = [&](auto change) {
    Question question = plan.question;
    change(question);
    return question;
  };
  EXPECT_TRUE(refused(torn, changed([](Question& it) { it.settings.assignments = {"units.owl.heal=1"}; }),
                      {"r.csv:2", "other settings"}));
  EXPECT_TRUE(refused(torn, changed([](Question& it) { it.first_seed = 2; }), {"r.csv:2"}));
  EXPECT_TRUE(refused(torn, changed([](Question& it) { it.most_ticks = 6; }), {"r.csv:2"}));
  EXPECT_TRUE(refused(torn, changed([](Question& it) { it.matches = 1; }), {"r.csv:4", "more --matches"}));
  EXPECT_TRUE(refused(torn, brief({"units.archer.name='a,\"b',c,d"}), {"r.csv:4"}));
  EXPECT_TRUE(refused(torn, brief({"grid.rows=1,2"}), {"header"}));
  EXPECT_TRUE(refused(replaced(whole, ",5,", ",five,"), plan.question, {"r.csv:5", "edited"}));
  EXPECT_TRUE(refused(replaced(whole, ",6000,", ",5999,"), plan.question, {"r.csv:5", "now ends otherwise"}));
}

TEST_F(Resuming, LeavesOtherFilesAndOtherSweepsAlone) {
  EXPECT_TRUE(refused("my notes", plan.question, {"r.csv", "another --out"}));
  folder.write("r.csv", whole);
  const ResultsFile busy(path, plan, [](std::uint64_t, const MatchResult&) {});
  EXPECT_TRUE(is_bad_input([&] { play(plan, path); }, {"being written by another sweep"}));
}

TEST(FullDisk, CostsASweepItsFileButNotItsSummary) {
  const Plan plan = make_plan(brief({"grid.rows=1,2"}));
  cluster::Crew crew(make_worker("test"));
  crew.start(2);
  Texts errors;
  const Running running{.out = "/dev/full", .on_write_error = [&](const std::system_error& error) {
                          errors.emplace_back(error.what());
                        }};
  EXPECT_EQ(summary_json(plan, play_matches(plan, crew, running)), summary_json(plan, play(plan, {})));
  ASSERT_EQ(errors.size(), 1);
  EXPECT_TRUE(mentions(errors[0], {"/dev/full: cannot be written"}));
  EXPECT_THROW(play(plan, "/dev/full"), std::system_error);
}

TEST(Report, EscapesUsersTextAndShowsEachCombinationsDuels) {
  const Plan plan = make_plan(brief({"units.b.damage=1,90", "units.b.name='<i>{}'"},
                                    {"units=[{id='<img src=\"x\">&', cost=99}, {id='b', cost=99}]"}));
  cluster::Crew crew(make_worker("test"));
  crew.start(2);
  const std::vector<DuelTable> duels = fight_duels(plan, crew);
  EXPECT_GT(duels.at(0).percent(0, 1), 50);
  EXPECT_GT(duels.at(1).percent(1, 0), 50);

  const std::string page = report_page(plan, play(plan, {}), duels);
  EXPECT_TRUE(
      mentions(page, {">&lt;img src=&quot;x&quot;&gt;&amp;</th>", ">&lt;i&gt;{}</div>", "0.0% (0.0 to 65.8)",
                      " changed\"", ">−" + std::to_string(duels[0].percent(0, 1)) + '<'}));
  for (const char* absent : {"<img", "<i>", "nan"}) EXPECT_EQ(page.find(absent), std::string::npos) << absent;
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
}  // namespace forest::sweep
