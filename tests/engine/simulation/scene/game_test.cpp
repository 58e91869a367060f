#include "muster/scene/game.hpp"

#include "engine/simulation/ecs/samples.hpp"
#include "simulation/scene/script.hpp"
#include "support/errors.hpp"

namespace muster::game_test {
namespace {

using namespace samples;

struct Earn {
  static constexpr std::string_view name = "earn";
  std::uint32_t points = 1;
};

struct Buy {
  static constexpr std::string_view name = "buy";
  Vec2 at;
};

void double_score(Write<Score> score) { score->points *= 2; }

struct Shop : Scene {
  void declare_settings(Form& /*form*/) override {}
  void add_systems(Schedule& schedule) const override { schedule.add<double_score>("double"); }
  void populate(World& world, Random /*random*/) const override { world.set_singleton(Score{}); }

  void add_commands(CommandTable& table) const override {
    table.add<Earn>(
        "",
        [](Form& form, Earn& earn) {
          form.field("points", earn.points, Whole{0, 100}, "");
        },
        [](World& world, const Earn& earn, Random) -> Refusal {
          world.singleton<Score>().points += earn.points;
          return {};
        });
    table.add<Buy>(
        "",
        [](Form& form, Buy& buy) {
          form.required("at", buy.at, Pair{{0, 9}}, "");
        },
        [](World& world, const Buy& buy, Random random) -> Refusal {
          if (world.singleton<Score>().points < 10) return "not enough points";
          world.singleton<Score>().points -= 10;
          world.create(Mixed{.wide = random.bits(), .at = buy.at});
          return {};
        });
  }

  void dump(const World& world, JsonWriter& json) const override {
    json.key("bought").array([&] {
      for (const Entity entity : entities_by_index<Mixed>(world)) json.value(world.get<Mixed>(entity).at);
    });
  }
};

struct Play {
  explicit Play(std::string_view script, int ticks = 1, std::uint64_t seed = 1)
      : game(shop, executor, {.seed = seed}) {
    game.send_script(script, "moves.jsonl");
    for (int tick = 0; tick < ticks; ++tick) game.tick();
  }

  std::uint64_t points() const { return game.world().singleton<Score>().points; }
  std::uint64_t drawn_by(std::uint32_t index) const { return game.world().get<Mixed>({index, 1}).wide; }

  Shop shop;
  InlineExecutor executor;
  Game game;
};

std::string earn_line() { return R"({"tick": 0, "do": "earn", "points": 20})" + std::string("\n"); }
std::string buy_line() { return R"({"tick": 0, "do": "buy", "at": [1, 2.5]})" + std::string("\n"); }

TEST(Scripts, TakeEffectAtTheStartOfTheirTickInAnyOrderOfLines) {
  const std::string_view script = R"({"tick": 2, "do": "earn"}
                                     {"tick": 0, "do": "earn", "points": 3}
                                     {"tick": 3, "do": "earn"})";
  EXPECT_EQ(Play(script, 3).points(), (3U * 2 * 2 + 1) * 2);
}

TEST(Scripts, ARefusedCommandIsListedAndChangesNothing) {
  const Play refused(buy_line() + earn_line() + buy_line());
  ASSERT_EQ(refused.game.rejections().size(), 1U);
  const Rejection& rejection = refused.game.rejections().front();
  EXPECT_EQ(rejection.tick, 0U);
  EXPECT_EQ(rejection.command, "buy");
  EXPECT_EQ(rejection.reason, "not enough points");
  EXPECT_EQ(refused.game.world().hash(), Play(earn_line() + buy_line()).game.world().hash());
}

TEST(Scripts, EachCommandAndSeedDrawsItsOwnNumbers) {
  const std::string script = earn_line() + buy_line() + buy_line();
  EXPECT_NE(Play(script).drawn_by(0), Play(script).drawn_by(1));
  EXPECT_NE(Play(script).drawn_by(0), Play(script, 1, 2).drawn_by(0));
}

TEST(Scripts, MayHaveAByteOrderMarkBlankLinesAndAnyLineEnds) {
  const std::string earn = R"({"tick": 0, "do": "earn"})";
  const std::string script = "\xEF\xBB\xBF\r\n" + earn + "\r\n \t\r\n" + earn + "\r" + earn + "\n\n" + earn;
  EXPECT_EQ(Play(script).points(), 8U);
  EXPECT_TRUE(support::is_bad_input([&] { Play(script + "\r\n{"); }, {"moves.jsonl:8:"}));
}

TEST(Scripts, AMalformedLineIsPlacedAndNoLineIsQueued) {
  Play play("", 0);
  const auto is_refused = [&](const std::string& line, std::string_view problem) {
    return support::is_bad_input([&] { play.game.send_script(earn_line() + line, "moves.jsonl"); },
                                 {"moves.jsonl:2: ", problem});
  };
  EXPECT_TRUE(is_refused("[1]", "has no \"do\""));
  EXPECT_TRUE(is_refused(R"({"do": "earn"})", "tick: is missing"));
  EXPECT_TRUE(is_refused(R"({"tick": -1, "do": "earn"})", "tick: -1 is not allowed"));
  EXPECT_TRUE(is_refused(R"({"tick": 18446744073709551615, "do": "earn"})", "a whole number"));
  EXPECT_TRUE(is_refused(R"({"tick": 0, "do": "ern"})", "did you mean earn?"));
  EXPECT_TRUE(is_refused(R"({"tick": 0, "do": "earn", "point": 1})", "did you mean points?"));
  EXPECT_TRUE(is_refused(R"({"tick": 0, "do": "earn", "points": null})", "points: null is not allowed"));
  EXPECT_TRUE(is_refused(R"({"tick": 0, "do": "buy"})", "at: is missing"));
  EXPECT_TRUE(is_refused(std::string(max_script_line_bytes + 1, 'x'), "too long"));
  play.game.tick();
  EXPECT_EQ(play.points(), 0U);
}

TEST(Scripts, CommandsForPastTicksDoNotHoldUpLaterOnes) {
  Play play("");
  play.game.send_script(earn_line() + R"({"tick": 1, "do": "earn"})", "late");
  play.game.tick();
  EXPECT_EQ(play.points(), 2U);
}

TEST(Game, ASentCommandIsCheckedAndCarriedOutLikeAScriptedOne) {
  Play play("", 0);
  play.game.send(Earn{20});
  EXPECT_TRUE(support::is_bad_input([&] { play.game.send(Buy{{NAN, 0}}); }, {"at: nan", "from 0 to 9"}));
  play.game.send(Buy{{1, 2.5}});
  play.game.tick();
  EXPECT_EQ(play.game.world().hash(), Play(earn_line() + buy_line()).game.world().hash());
}

TEST(Game, ASentCommandThatBreaksAFieldsRuleIsNamed) {
  Play play("", 0);
  EXPECT_TRUE(
      support::is_bad_input([&] { play.game.send(Earn{101}); }, {"the command \"earn\": points: 101"}));
  EXPECT_TRUE(support::is_bad_input([&] { play.game.send(Buy{{1, 10}}); }, {"the command \"buy\": at: 10"}));
}

TEST(Game, ADumpHasTheTicksRunAndTheScenesKeys) {
  std::string text;
  JsonWriter json([&](std::string_view piece) { text += piece; });
  Play(earn_line() + buy_line(), 2).game.dump(json);
  EXPECT_EQ(text, "{\"tick\": 2, \"bought\": [[1, 2.5]]}\n");
}

}  // namespace
}  // namespace muster::game_test
