#include "muster/draw/draw_list.hpp"

#include <gtest/gtest.h>

namespace muster {
namespace {

TEST(DrawList, ACrowdStaysValidWhileOthersAreAdded) {
  const Model model(box_mesh(glm::vec3(1)));
  DrawList list;
  const std::span<Instance> first = list.add_crowd(model, 3);
  for (int more = 0; more < 50; ++more) list.add_crowd(model, 100);
  first[2].at = {7, 8};
  EXPECT_EQ(list.crowds()[0].instances[2].at, (Vec2{7, 8}));
}

TEST(DrawList, ClearForgetsEverythingButKeepsTheMemory) {
  const Model model(box_mesh(glm::vec3(1)));
  DrawList list;
  const Instance* const memory = list.add_crowd(model, 100).data();
  list.ground.area = {{0, 0}, {1, 1}};
  list.props.push_back({model});
  list.overlay.add_text({}, "x");
  list.clear();
  EXPECT_TRUE(list.crowds().empty() && list.props.empty() && list.overlay.items().empty());
  EXPECT_TRUE(list.ground.area.empty());
  EXPECT_EQ(list.add_crowd(model, 50).data(), memory);
}

}  // namespace
}  // namespace muster
