// A rounding mode or flush-to-zero that another library has left on a thread changes no result.
#include <cfenv>
#include <thread>

#include <gtest/gtest.h>

#include "muster/scene/game.hpp"

#if defined(__x86_64__)
#include <xmmintrin.h>
#endif

namespace muster::float_mode_test {

struct Dust {
  float third = 0;
  float speck = 1e-38F;
};
MUSTER_COMPONENT(Dust, third, speck);

namespace {

void spoil_float_mode() {
  std::fesetround(FE_DOWNWARD);
#if defined(__x86_64__)
  _mm_setcsr(_mm_getcsr() | 0x8040U);
#elif defined(__aarch64__)
  __builtin_aarch64_set_fpcr(__builtin_aarch64_get_fpcr() | 1U << 24U);
#endif
}

/// A user's own, whose threads are in any mode.
struct SpoiltExecutor : Executor {
  unsigned threads() const override { return 2; }
  void run(std::size_t count, Task task) override {
    std::jthread([&] {
      spoil_float_mode();
      InlineExecutor().run(count, task);
    }).join();
  }
};

struct Stir {
  static constexpr std::string_view name = "stir";
  float by = 0;
};

void settle(Dust& dust) { dust = {(dust.third + 1) / 3, dust.speck / 2}; }
void settle_on_workers(Query<Dust&> all, Workers workers) {
  all.each(workers, [](Dust& dust) { settle(dust); });
}

struct Dusty : Scene {
  void declare_settings(Form& form) override { form.field("start", start, Number{0, 1}, ""); }
  void add_systems(Schedule& schedule) const override {
    schedule.add<settle>("settle").add<settle_on_workers>("on workers");
  }
  void add_commands(CommandTable& table) const override {
    table.add<Stir>(
        "",
        [](Form& form, Stir& stir) {
          form.required("by", stir.by, Number{0, 1}, "");
        },
        [](World& world, const Stir& stir, Random /*random*/) -> Refusal {
          world.create(Dust{stir.by / 3, stir.by});
          return {};
        });
  }
  void populate(World& world, Random /*random*/) const override { world.create_many(3000, Dust{start / 7}); }

  float start = 0;
};

std::vector<std::uint64_t> hashes_on(Executor& executor) {
  Dusty scene;
  configure(scene, {.assignments = {"start=0.1"}});
  Game game(scene, executor);
  game.send_script(R"({"tick": 0, "do": "stir", "by": 0.1})", "script");
  game.send(Stir{1e-40F});
  std::vector hashes{game.world().hash()};
  game.tick();
  hashes.push_back(game.world().hash());
  return hashes;
}

TEST(FloatMode, OfNoThreadChangesAGameAndTheCallerKeepsItsOwn) {
  InlineExecutor here;
  const std::vector<std::uint64_t> right = hashes_on(here);
  std::jthread([&] {
    spoil_float_mode();
    SpoiltExecutor spoilt;
    EXPECT_EQ(hashes_on(spoilt), right);
    EXPECT_EQ(hashes_on(here), right);
    EXPECT_EQ(std::fegetround(), FE_DOWNWARD);
  }).join();
}

}  // namespace
}  // namespace muster::float_mode_test
