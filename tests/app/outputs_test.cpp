// No slip on the command line, and no request to stop, costs a file or a run.
#include <csignal>
#include <map>

#include "app/process.hpp"
#include "support/errors.hpp"
#include "support/maps.hpp"

namespace app_test {
namespace {

namespace fs = std::filesystem;

class Outputs : public testing::Test {
 protected:
  static Words pills(const Words& more) {
    Words all{"pills", "--headless", "--set", "pills.count=50"};
    all.insert(all.end(), more.begin(), more.end());
    return all;
  }

  /// `line` is for a shell, in which "$@" is the program with these arguments.
  Outcome in_shell(const std::string& line, const Words& arguments) const {
    Words command = muster_with(arguments);
    command.insert(command.begin(), {"sh", "-c", line, "sh"});
    return Process(folder, command).wait();
  }

  nlohmann::json summary(Words arguments) const {
    arguments.insert(arguments.end(), {"--headless", "--json"});
    const Outcome outcome = run_muster(folder, arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return nlohmann::json::parse(outcome.output);
  }

  std::map<std::string, std::string> contents() const {
    std::map<std::string, std::string> all;
    for (const auto& entry : fs::directory_iterator(folder.path())) {
      if (entry.is_regular_file())
        all[entry.path().filename()] = folder.read(entry.path().filename().string());
    }
    return all;
  }

  testing::AssertionResult refused_with_nothing_written(const Words& arguments,
                                                        support::Phrases phrases) const {
    const auto before = contents();
    const Outcome outcome = run_muster(folder, arguments);
    if (contents() != before) return testing::AssertionFailure() << "a file was written";
    if (outcome.status != 2) return testing::AssertionFailure() << "status " << outcome.status;
    return support::mentions(outcome.errors, phrases);
  }

  support::Folder folder;
};

TEST_F(Outputs, NeverReplaceAnInputHoweverItIsSpelledOrLinked) {
  folder.write("mine.toml", "[pills]\nspeed = 2\n");
  fs::create_directory(folder / "sub");
  fs::create_symlink("mine.toml", folder / "soft");
  fs::create_hard_link(folder / "mine.toml", folder / "hard");
  const std::map<std::string, std::string> spellings{{"--dump", "mine.toml"},
                                                     {"--save", "sub/../mine.toml"},
                                                     {"--record", "soft"},
                                                     {"--trace", "hard"},
                                                     {"--screenshot", folder / "mine.toml"}};
  for (const auto& [option, path] : spellings)
    EXPECT_TRUE(refused_with_nothing_written(pills({"--config", "mine.toml", option, path}),
                                             {option, path, "input"}));
}

TEST_F(Outputs, NeverReplaceAFileThatAnInputNames) {
  folder.write("sheet.ppm", support::sheet(16, 16));
  folder.write("level.tmx", support::maze({"....", "...."}));
  EXPECT_TRUE(refused_with_nothing_written({"render-map", "level.tmx", "sheet.ppm"}, {"sheet.ppm", "input"}));
  EXPECT_TRUE(refused_with_nothing_written(
      {"explore", "--headless", "--map", "level.tmx", "--screenshot", "sheet.ppm"}, {"sheet.ppm", "input"}));
  folder.write("sweep.toml", "");
  EXPECT_TRUE(
      refused_with_nothing_written({"sweep", "--config", "sweep.toml", "--out", "sweep.toml"}, {"input"}));
}

TEST_F(Outputs, NeverReplaceAnInputThatIsReadLateOrNotAtAll) {
  folder.write("mine", "\n");
  for (const char* input : {"--script", "--config"}) {
    EXPECT_TRUE(refused_with_nothing_written(
        {"forest", "--headless", "--join", "127.0.0.1:9", input, "mine", "--trace", "mine"},
        {"mine", "input"}));
  }
  folder.write("sheet.ppm", support::sheet(16, 16));
  folder.write("level.tmx", support::maze({"....", "...."}));
  summary({"explore", "--map", "level.tmx", "--ticks", "1", "--save", "a.save"});
  EXPECT_TRUE(
      refused_with_nothing_written({"--headless", "--load", "a.save", "--record", "level.tmx"}, {"input"}));
}

TEST_F(Outputs, AreLeftAloneByAHostThatIsStoppedInItsLobby) {
  folder.write("a.save", "an earlier match");
  Process host(folder, muster_with({"forest", "--headless", "--host", "127.0.0.1:0", "--preset", "classic",
                                    "--save", "a.save"}));
  wait_until([&] { return host.errors_so_far().find("Waiting for") != std::string::npos; }, "the lobby");
  host.ask_to_end();
  EXPECT_EQ(host.wait().status, 1);
  EXPECT_EQ(folder.read("a.save"), "an earlier match");
}

TEST_F(Outputs, NeverShareAFileEvenOneThatIsNotThereYet) {
  fs::create_symlink("both", folder / "link");
  EXPECT_TRUE(
      refused_with_nothing_written(pills({"--trace", "./both", "--dump", "link"}), {"--dump", "--trace"}));
  EXPECT_EQ(run_muster(folder, pills({"--trace", "/dev/null", "--dump", "/dev/null"})).status, 0);
}

TEST_F(Outputs, ASaveMayReplaceTheOneThatWasLoadedButNoReplay) {
  summary({"pills", "--ticks", "5", "--save", "a.save", "--record", "a.replay"});
  summary({"--load", "a.save", "--ticks", "5", "--save", "a.save"});
  EXPECT_EQ(summary({"--load", "a.save", "--ticks", "0"})["ticks"], 10);
  EXPECT_TRUE(
      refused_with_nothing_written({"--headless", "--load", "a.save", "--dump", "a.save"}, {"input"}));
  EXPECT_TRUE(
      refused_with_nothing_written({"replay", "a.replay", "--headless", "--save", "a.replay"}, {"input"}));
}

TEST_F(Outputs, ThatCannotBeWrittenAreRefusedBeforeTheRun) {
  fs::permissions(folder.write("kept", "mine"), fs::perms::owner_read);
  for (const char* option : {"--save", "--dump", "--record", "--trace", "--screenshot"}) {
    EXPECT_TRUE(refused_with_nothing_written(pills({"--ticks", "9000000000", option, "kept"}),
                                             {option, "kept", "cannot be written"}));
  }
  EXPECT_TRUE(refused_with_nothing_written({"sweep", "--report", "kept"}, {"--report", "cannot be written"}));
}

TEST_F(Outputs, OneThatFailsLateCostsNeitherTheOthersNorTheSummary) {
  const Outcome outcome =
      run_muster(folder, pills({"--ticks", "3", "--save", "/dev/full", "--dump", "d.json"}));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(support::mentions(outcome.errors, {"/dev/full", "No space"}));
  EXPECT_TRUE(support::mentions(outcome.output, {"hash"}));
  EXPECT_EQ(nlohmann::json::parse(folder.read("d.json"))["tick"], 3);
}

TEST_F(Outputs, NorDoesASweepsFile) {
  const Outcome outcome =
      run_muster(folder, {"sweep", "--matches", "2", "--ticks", "9", "--json", "--out", "/dev/full"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(support::mentions(outcome.errors, {"/dev/full", "No space"}));
  EXPECT_TRUE(nlohmann::json::accept(outcome.output));
}

TEST_F(Outputs, ASweepOfAnEarlierReleaseOpensAndGoesOnWhereItsMatchesAreUnchanged) {
  for (const std::string name : {"classic.csv", "duels.csv", "teams.csv"})
    fs::copy_file(MUSTER_FIXTURES "/format-1/" + name, folder / name);
  const auto classic = [](const char* file) -> Words {
    return {"sweep", "--preset", "classic", "--matches", "3", "--ticks", "1500", "--out", file};
  };
  EXPECT_TRUE(refused_with_nothing_written(classic("classic.csv"), {"classic.csv:2", "now ends otherwise"}));

  // Two rows as the first release would have labelled them, had its matches been today's.
  EXPECT_EQ(run_muster(folder, classic("fresh.csv")).status, 0);
  const std::string fresh = folder.read("fresh.csv");
  const auto label_in = [](const std::string& text) { return text.substr(text.size() - 18, 16); };
  const std::string two_rows = fresh.substr(0, fresh.rfind('\n', fresh.size() - 2) + 1);
  std::string relabelled = two_rows;
  for (std::size_t at = 0; (at = two_rows.find(label_in(fresh), at + 1)) != std::string::npos;)
    relabelled.replace(at, 16, label_in(folder.read("classic.csv")));
  ASSERT_NE(relabelled, two_rows);
  folder.write("classic.csv", relabelled);
  EXPECT_EQ(run_muster(folder, classic("classic.csv")).status, 0);
  EXPECT_EQ(folder.read("classic.csv"), fresh);
  EXPECT_TRUE(support::mentions(
      run_muster(folder, {"sweep", "--matches", "2", "--ticks", "1500", "--out", "duels.csv"}).errors,
      {"earlier rules", "2 of the 2"}));

  const auto teams = [](const std::string& matches) -> Words {
    return {"sweep",  "--matches",         matches, "--ticks",  "1500",
            "--vary", "match.players=2,1", "--out", "teams.csv"};
  };
  EXPECT_TRUE(support::mentions(run_muster(folder, teams("2")).errors, {"earlier rules", "4 of the 4"}));
  EXPECT_TRUE(refused_with_nothing_written(teams("3"), {"teams.csv:2", "now ends otherwise"}));
}

TEST_F(Outputs, ADashIsStandardOutputWhichTheSummaryThenLeaves) {
  const Outcome outcome = run_muster(folder, pills({"--ticks", "3", "--dump", "-"}));
  EXPECT_EQ(nlohmann::json::parse(outcome.output)["tick"], 3);
  EXPECT_TRUE(support::mentions(outcome.errors, {"hash"}));
  EXPECT_TRUE(contents().empty());

  EXPECT_EQ(in_shell(R"("$@" | cat > piped.replay)", pills({"--record", "-"})).status, 0);
  EXPECT_EQ(summary({"replay", "piped.replay"})["ticks"], 600);
  EXPECT_TRUE(refused_with_nothing_written(pills({"--save", "-", "--json"}), {"--save", "--json"}));
}

TEST_F(Outputs, AReplayIsWholeWhenTheStandardStreamsAreClosed) {
  in_shell(R"("$@" <&- >&- 2>&-)", pills({"--record", "a.replay", "--trace", "a.json"}));
  EXPECT_EQ(summary({"replay", "a.replay"})["replay"]["cut_short"], false);
  EXPECT_TRUE(nlohmann::json::accept(folder.read("a.json")));
}

TEST_F(Outputs, AreAllWrittenWhenAHeadlessRunIsToldToStop) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    const std::string name = std::to_string(signal);
    Words command =
        muster_with(pills({"--ticks", "9000000000", "--save", name + ".save", "--dump", name + ".json",
                           "--record", name + ".replay", "--trace", name + ".trace"}));
    command.insert(command.begin(), {"env", "--default-signal"});
    Process run(folder, command);
    wait_until([&] { return fs::exists(folder / (name + ".replay")); }, "the first tick");
    run.send_signal(signal);
    const Outcome outcome = run.wait();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(support::mentions(outcome.errors, {"stopped by SIG"}));

    const auto replayed = summary({"replay", name + ".replay"});
    EXPECT_EQ(replayed["replay"]["cut_short"], false);
    EXPECT_EQ(summary({"--load", name + ".save", "--ticks", "0"})["hash"], replayed["hash"]);
    EXPECT_EQ(nlohmann::json::parse(folder.read(name + ".json"))["tick"], replayed["ticks"]);
    EXPECT_TRUE(nlohmann::json::accept(folder.read(name + ".trace")));
  }
}

TEST_F(Outputs, ASaveLeavesTheViewsSettingsToWhoeverOpensIt) {
  const auto settings = [&](Words arguments) {
    arguments.emplace_back("--print-config");
    return run_muster(folder, arguments).output;
  };
  summary({"forest", "--set", "view.sound=false", "--set", "match.players=2", "--ticks", "1", "--save",
           "a.save"});
  EXPECT_EQ(settings({"--load", "a.save"}), settings({"forest", "--set", "match.players=2"}));
  EXPECT_TRUE(
      support::mentions(settings({"--load", "a.save", "--set", "View.hints=false"}), {"hints = false"}));
  EXPECT_TRUE(
      refused_with_nothing_written({"--load", "a.save", "--set", "match.players=3"}, {"--set", "view."}));
}

}  // namespace
}  // namespace app_test
