// Sweeps, as a designer starts them.
#include <csignal>
#include <sstream>

#include "app/process.hpp"
#include "support/errors.hpp"

namespace app_test {
namespace {

/// Most of its matches end within a few waves.
Words quick_sweep(const Words& more) {
  Words words{"sweep",
              "--set",
              "bases={health=40, damage=0}",
              "--set",
              "field.size=[50,24]",
              "--set",
              "match.map=meadow",
              "--vary",
              "units.archer.cost=12,18"};
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

std::size_t lines_in(const std::string& path, const support::Folder& folder) {
  return std::filesystem::exists(folder / path) ? std::ranges::count(folder.read(path), '\n') : 0;
}

Words split_at(char mark, const std::string& text) {
  Words parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, mark);) parts.push_back(part);
  return parts;
}

TEST(Sweep, ARowIsTheMatchThatForestPlaysAndTheSummaryCountsTheRows) {
  const support::Folder folder;
  const Outcome sweep =
      run_muster(folder, quick_sweep({"--matches", "3", "--seed", "7", "--out", "r.csv", "--json"}));
  ASSERT_EQ(sweep.status, 0) << sweep.errors;
  EXPECT_TRUE(support::mentions(sweep.errors, {"6 of 6 matches"}));
  const Words lines = split_at('\n', folder.read("r.csv"));
  ASSERT_EQ(lines.size(), 7);
  const auto field = [&, header = split_at(',', lines[0])](std::size_t line, const std::string& name) {
    return split_at(',', lines[line]).at(std::ranges::find(header, name) - header.begin());
  };

  const Outcome single =
      run_muster(folder, {"forest", "--headless", "--json", "--ticks", "108000", "--seed", "9", "--dump",
                          "d.json", "--set", "bases={health=40, damage=0}", "--set", "field.size=[50,24]",
                          "--set", "match.map=meadow", "--set", "units.archer.cost=18", "--set",
                          "match.bots=['normal', 'normal']"});
  EXPECT_EQ(field(6, "hash"), nlohmann::json::parse(single.output)["hash"].get<std::string>());
  const auto dump = nlohmann::json::parse(folder.read("d.json"));
  EXPECT_EQ(field(6, "ticks"), dump["tick"].dump());
  EXPECT_EQ(field(6, "winner"), dump["winner"].dump());
  std::map<std::string, int> cells;
  for (const auto& cell : dump["players"][1]["grid"]) cells[cell["unit"]] += cell["squads"].get<int>();
  ASSERT_FALSE(cells.empty());
  for (const auto& [id, count] : cells) EXPECT_EQ(field(6, "cells_1_" + id), std::to_string(count));

  int wins = 0;
  for (const std::size_t line : {2, 4, 6}) wins += field(line, "winner") == "1" ? 1 : 0;
  EXPECT_EQ(nlohmann::json::parse(sweep.output)["combinations"][1]["teams"][1]["wins"].get<int>(), wins);
}

TEST(Sweep, GoesOnAfterBeingInterruptedOrKilled) {
  const support::Folder folder;
  const auto arguments = [](std::size_t matches, const std::string& out) {
    return quick_sweep({"--ticks", "6000", "--matches", std::to_string(matches), "--out", out});
  };
  Words command = muster_with(arguments(99'999, "r.csv"));
  command.insert(command.begin(), {"env", "--default-signal"});  // a test in the background ignores some
  std::size_t lines = 2;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGKILL}) {
    Process endless(folder, command);
    wait_until([&] { return lines_in("r.csv", folder) > lines; }, "more rows");
    endless.send_signal(signal);
    ASSERT_EQ(endless.wait().status, -1);
    lines = lines_in("r.csv", folder);
  }

  const std::size_t matches = lines_in("r.csv", folder) / 2 + 2;
  const Outcome resumed = run_muster(folder, arguments(matches, "r.csv"));
  const Outcome unbroken = run_muster(folder, arguments(matches, "u.csv"));
  EXPECT_TRUE(support::mentions(resumed.errors, {"already"}));
  EXPECT_EQ(resumed.output, unbroken.output);
  EXPECT_EQ(folder.read("r.csv"), folder.read("u.csv"));
}

TEST(Sweep, AMistakeIsFoundBeforeAnyFileIsMade) {
  const support::Folder folder;
  for (const auto& [option, value, phrase] : {std::array{"--vary", "grid.rows=4,99", "99 is not allowed"},
                                              {"--report", "./r.csv", "same file as --out"},
                                              {"--matchs", "5", "did you mean --matches"}}) {
    const Outcome outcome = run_muster(folder, quick_sweep({"--out", "r.csv", option, value}));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(support::mentions(outcome.errors, {phrase}));
    EXPECT_FALSE(std::filesystem::exists(folder / "r.csv"));
  }
}

TEST(Sweep, PlaysTheSceneThatIsNamedIfThatHasAnOutcome) {
  const support::Folder folder;
  const Outcome skirmish =
      run_muster(folder, {"sweep", "--vary", "battle.army=2,4", "skirmish", "--matches", "1"});
  EXPECT_EQ(skirmish.status, 0) << skirmish.errors;
  EXPECT_TRUE(support::mentions(skirmish.output, {"battle.army", "health_1"}));
  const Outcome pills = run_muster(folder, {"sweep", "pills"});
  EXPECT_EQ(pills.status, 2);
  EXPECT_TRUE(support::mentions(pills.errors, {"pills", "forest", "skirmish"}));
}

#ifdef MUSTER_EXAMPLE_SWEEP
Words races(const std::string& out) {
  return {MUSTER_EXAMPLE_SWEEP, "sweep", "--matches", "9", "--vary", "naps=0,1", "--out", out, "--json"};
}

TEST(Sweep, AUsersProgramGetsItByStatingAnOutcome) {
  const support::Folder folder;
  const Outcome outcome = Process(folder, races("r.csv")).wait();
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  const auto combinations = nlohmann::json::parse(outcome.output)["combinations"];
  EXPECT_EQ(combinations[0]["teams"][0]["wins"].get<int>(), 9);
  EXPECT_EQ(combinations[1]["teams"][1]["wins"].get<int>(), 9);
  EXPECT_TRUE(
      support::mentions(folder.read("r.csv"), {"ticks,distance_0,distance_1,", "\n1,0,1,0,200,1000,400,"}));
}
#endif

#ifdef MUSTER_MPIRUN
/// Three ranks, of which the last two run in a folder that has none of the files.
Outcome run_on_ranks(const support::Folder& folder, const Words& program) {
  const support::Folder elsewhere;
  Words command{MUSTER_MPIRUN, "--oversubscribe", "--allow-run-as-root", "-n", "1"};
  command.insert(command.end(), program.begin(), program.end());
  command.insert(command.end(), {":", "-n", "2", "--wdir", elsewhere.path()});
  command.insert(command.end(), program.begin(), program.end());
  Outcome outcome = Process(folder, command,
                            {"OMPI_MCA_pml=ob1", "OMPI_MCA_btl=self,vader", "OMPI_MCA_oob_tcp_if_include=lo"})
                        .wait();
  EXPECT_TRUE(is_empty(elsewhere.path()));
  return outcome;
}

TEST(Sweep, ThreeRanksWriteTheSameBytesAsOneProcess) {
  const support::Folder folder;
  folder.write("s.toml", "units = [{id = 'archer', range = 6}, {id = '=<b>, \"ёж\"'}]");
  const auto arguments = [](const std::string& name) {
    return quick_sweep(
        {"--config", "s.toml", "--matches", "6", "--out", name + ".csv", "--report", name + ".html"});
  };
  const Outcome alone = run_muster(folder, arguments("alone"));
  const Outcome spread = run_on_ranks(folder, muster_with(arguments("spread")));
  ASSERT_EQ(spread.status, 0) << spread.errors;
  EXPECT_TRUE(support::mentions(spread.errors, {"of 3 ranks"}));
  EXPECT_EQ(lines_in("spread.csv", folder), 13);
  EXPECT_EQ(folder.read("spread.csv"), folder.read("alone.csv"));
  EXPECT_EQ(folder.read("spread.html"), folder.read("alone.html"));
  EXPECT_EQ(spread.output, alone.output);
}

#ifdef MUSTER_EXAMPLE_SWEEP
TEST(Sweep, AUsersProgramThatLinksMpiRunsOnThreeRanks) {
  const support::Folder folder;
  const Outcome spread = run_on_ranks(folder, races("spread.csv"));
  EXPECT_TRUE(support::mentions(spread.errors, {"of 3 ranks"}));
  EXPECT_EQ(spread.output, Process(folder, races("alone.csv")).wait().output);
  EXPECT_EQ(folder.read("spread.csv"), folder.read("alone.csv"));
}
#endif

TEST(Sweep, BadInputEndsEveryRankWithOneMessage) {
  const Outcome outcome = run_on_ranks({}, muster_with(quick_sweep({"--vary", "grid.rows=99"})));
  EXPECT_EQ(outcome.status, 2);
  EXPECT_TRUE(support::mentions(outcome.errors, {"is not allowed"}));
  EXPECT_EQ(outcome.errors.find("is not allowed"), outcome.errors.rfind("is not allowed"));
}
#else
TEST(Sweep, WithoutMpiItRefusesToBeOneOfSeveral) {
  const support::Folder folder;
  const Outcome outcome =
      Process(folder, muster_with(quick_sweep({"--out", "r.csv"})), {"OMPI_COMM_WORLD_SIZE=3"}).wait();
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(support::mentions(outcome.errors, {"built without MPI"}));
  EXPECT_FALSE(std::filesystem::exists(folder / "r.csv"));
}
#endif

}  // namespace
}  // namespace app_test
