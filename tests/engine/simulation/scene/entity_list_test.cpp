#include "muster/scene/entity_list.hpp"

#include <gtest/gtest.h>

#include "muster/core/random.hpp"

#include "support/errors.hpp"

namespace entity_list_test {
namespace {

using namespace muster;

std::vector<Entity> read_ids(const std::string& json) {
  EntityList list;
  EntityIds{200'000}.read({parse_json(json, "the test"), "units"}, list);
  std::vector<Entity> entities;
  list.each([&](Entity entity) { entities.push_back(entity); });
  EXPECT_EQ(entities.size(), list.size());
  return entities;
}

std::string written_ids(const std::vector<Entity>& entities) {
  return to_json(EntityIds::write(EntityList(entities)));
}

TEST(EntityList, ReadsIdsInAnyOrderAndAsSteps) {
  EXPECT_EQ(read_ids("[33554439, 3, 3, 0]"), (std::vector<Entity>{{0, 1}, {3, 1}, {7, 2}}));
  EXPECT_EQ(read_ids(R"("7 1x3 10")"), (std::vector<Entity>{{7, 1}, {8, 1}, {9, 1}, {10, 1}, {20, 1}}));
  EXPECT_EQ(written_ids({{9, 1}, {}, {2, 1}}), "[2,9]");
}

TEST(EntityList, ManyComeBackAsTheyWereAndTakeLittleRoom) {
  Random random(1, 0, 0, 0);
  std::vector<Entity> block;
  std::vector<Entity> scattered;
  for (std::uint32_t index = 0; index < 100'000; ++index) {
    block.push_back({index, 1});
    scattered.push_back({index * 8 + random.below(8), 1 + random.below(5)});
  }
  EXPECT_EQ(written_ids(block), R"("0 1x99999")");
  EXPECT_EQ(read_ids(written_ids(block)), block);
  EXPECT_LT(written_ids(scattered).size(), 350'000U);
  const std::vector<Entity> read = read_ids(written_ids(scattered));
  std::ranges::sort(scattered, {}, entity_id);
  EXPECT_EQ(read, scattered);
}

TEST(EntityList, WhatIsNoListOrTooLongIsRefused) {
  for (const std::string json :
       {R"("")", R"("1 ")", R"("1x")", R"("1x0")", R"("-1")", R"("1 0")", R"("0x2")", R"("1x200001")",
        R"("5 1x200000")", R"("9007199254740992x2048")", R"("1,2")", "[-1]", "[1.5]", "7"})
    EXPECT_TRUE(support::is_bad_input([&] { read_ids(json); }, {"units"})) << json;
}

}  // namespace
}  // namespace entity_list_test
