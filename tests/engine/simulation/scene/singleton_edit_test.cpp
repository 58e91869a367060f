#include <gtest/gtest.h>

#include "muster/ecs/hierarchy.hpp"
#include "muster/scene/settings.hpp"

#include "simulation/scene/edit_command.hpp"
#include "support/played.hpp"

namespace singleton_edits {

using namespace muster;

struct Vault {
  std::int32_t gold = 10;
  bool open = false;
};
MUSTER_FIELDS(Vault, gold, open);

struct Bank {
  std::string name = "First";
  float rate = 2;
  std::vector<Vault> vaults = std::vector<Vault>(100);
};
MUSTER_SINGLETON(Bank, name, rate, vaults);

// A cache that is filled only when it is made.
struct Interest {
  std::optional<float> rate;
};
MUSTER_DERIVED(Interest);

void cache_rate(Read<Bank> bank, Write<Interest> interest) {
  if (!interest->rate) interest->rate = bank->rate;
}

MUSTER_SETTINGS(Fees, "fees", (float, share, 1, Number{0, 5}, "In percent."));

class BankScene final : public SceneWith<Fees> {
 public:
  void add_systems(Schedule& schedule) const override { schedule.add<cache_rate>("cache_rate"); }
  void populate(World& world, Random /*random*/) const override {
    world.set_singleton(Bank{});
    set_parent(world, world.create(), world.create());
  }
  Refusal check(const World& world) const override {
    if (world.singleton<Bank>().rate > 100) misuse({"the rate is usury"});
    return world.singleton<Bank>().rate < 0 ? Refusal("the rate is negative") : Refusal();
  }
  Refusal check_edit(const World& /*world*/, Entity /*edited*/) const override { return {}; }
};

TEST(SingletonEdits, SetANumberByItsPathInAnyLetterCase) {
  support::Played<BankScene> played;
  played.game.send_script(
      R"({"tick": 0, "do": "edit_singleton", "singleton": "bank", "field": "VAULTS.99.gold", "value": -3})",
      "");
  played.game.send(EditSingleton{"Bank", "vaults.0.open", "true"});
  const Bank& bank = played.run(1).world().singleton<Bank>();
  EXPECT_TRUE(played.game.rejections().empty());
  EXPECT_EQ(bank.vaults[99].gold, -3);
  EXPECT_EQ(bank.vaults[98].gold, 10);
  EXPECT_TRUE(bank.vaults[0].open);
}

TEST(SingletonEdits, ARefusedOneSaysWhyAndChangesNothing) {
  const std::vector<std::pair<EditSingleton, std::string>> cases{
      {{"Bank", "rate", "-1"}, "the rate is negative"},
      {{"Bank", "rate", "101"}, "the rate is usury"},
      {{"Bank", "rate", "nan"}, "Bank.rate takes a finite number"},
      {{"Bank", "rate.x", "1"}, "there is no Bank.rate.x"},
      {{"Bank", "vaults.100.gold", "1"}, "there is no Bank.vaults.100.gold"},
      {{"Bank", "vaults.-1.gold", "1"}, "there is no Bank.vaults.-1.gold"},
      {{"Bank", "vaults..gold", "1"}, "there is no Bank.vaults..gold"},
      {{"Bank", "vaults.0", "1"}, "Bank.vaults.0 has several values; name one of them"},
      {{"Bank", "name.0", "255"}, "Bank.name.0 is text, and only numbers can be edited"},
      {{"Mint", "rate", "1"}, "the world has no singleton Mint"},
      {{"Interest", "rate", "1"}, "Interest is derived from other state, and cannot be edited"},
      {{"Clock", "tick", "1"}, "Clock belongs to the engine, and cannot be edited"},
      {{"FamilyTree", "kin.0", "1"}, "FamilyTree belongs to the engine, and cannot be edited"}};
  support::Played<BankScene> played;
  support::Played<BankScene> untouched;
  // The derived singleton exists only in the second round.
  for (int round = 0; round < 2; ++round) {
    const std::size_t before = played.game.rejections().size();
    for (const auto& [edit, reason] : cases) played.game.send(edit);
    EXPECT_EQ(played.run(1).world().hash(), untouched.run(1).world().hash());
    ASSERT_EQ(played.game.rejections().size(), before + cases.size());
    for (std::size_t index = 0; index < cases.size(); ++index)
      EXPECT_EQ(played.game.rejections()[before + index].reason, cases[index].second);
  }
}

TEST(SingletonEdits, ASettingStaysWithinItsRule) {
  support::Played<BankScene> played;
  for (const char* share : {"4", "6"}) played.game.send(EditSingleton{"Fees", "share", share});
  EXPECT_EQ(played.run(1).world().singleton<Fees>().share, 4);
  ASSERT_EQ(played.game.rejections().size(), 1);
  EXPECT_NE(played.game.rejections()[0].reason.find("fees.share"), std::string::npos);
}

TEST(SingletonEdits, DerivedSingletonsAreMadeAgainAfterOne) {
  support::Played<BankScene> played;
  played.run(1).game.send(EditSingleton{"Bank", "rate", "3"});
  EXPECT_EQ(played.run(1).world().singleton<Interest>().rate, 3);
}

}  // namespace singleton_edits
