#include "muster/view/selection.hpp"

#include <gtest/gtest.h>

#include "muster/draw/camera.hpp"

namespace selection_test {
namespace {

using namespace muster;

/// Three entities, at the pixels (100, 100), (200, 100) and (300, 100).
struct Selecting : testing::Test {
  void frame() {
    selection.update(input, world, [&](Selection::Offer offer) {
      for (const Entity unit : units) offer(unit, {100 * static_cast<float>(unit.index + 1), 100});
    });
    input.start_frame();
  }

  void drag(Vec2 from, Vec2 to) {
    input.mouse = from;
    input.set(Button::left, true);
    frame();
    input.mouse = to;
    input.set(Button::left, false);
    frame();
  }

  void press(Key key) {
    input.set(key, true);
    frame();
    input.set(key, false);
  }

  std::vector<Entity> selected() const { return {selection.entities().begin(), selection.entities().end()}; }

  World world;
  std::vector<Entity> units{world.create(), world.create(), world.create()};
  Input input;
  Selection selection;
};

TEST_F(Selecting, ADragTakesAllInItsBoxAndAClickTheNearestOrNone) {
  drag({250, 150}, {50, 50});
  EXPECT_EQ(selected(), (std::vector{units[0], units[1]}));
  drag({305, 104}, {306, 104});
  EXPECT_EQ(selected(), std::vector{units[2]});
  input.set(Key::shift, true);
  drag({100, 100}, {100, 100});
  EXPECT_EQ(selected(), (std::vector{units[0], units[2]}));
  input.set(Key::shift, false);
  drag({150, 100}, {150, 100});
  EXPECT_TRUE(selected().empty());
}

TEST_F(Selecting, AControlGroupComesBackWithoutItsDead) {
  drag({50, 50}, {250, 150});
  input.set(Key::control, true);
  press(Key::digit4);
  input.set(Key::control, false);
  press(Key::digit5);
  EXPECT_TRUE(selected().empty());
  world.destroy(units[0]);
  press(Key::digit4);
  EXPECT_EQ(selected(), std::vector{units[1]});
}

TEST(StrategyCamera, LeavesTheButtonsAloneAndPansAtTheWindowsEdge) {
  Input input = Input::idle({}, 0.05F);
  StrategyCamera camera({{}, {500, 500}}, input.size);
  camera.look_at({250, 250}, 80);
  const Camera start = camera.camera();
  input.mouse = {};
  camera.update(input);
  EXPECT_EQ(camera.camera(), start);

  for (const Button button : {Button::left, Button::right}) input.set(button, true);
  input.start_frame();
  input.mouse = input.mouse_moved = {300, 300};
  camera.update(input);
  EXPECT_EQ(camera.camera(), start);

  input.mouse = {1279, 300};
  input.seconds = 0.05F;
  camera.update(input);
  EXPECT_GT(camera.camera().target.x, 251);
  EXPECT_EQ(camera.camera().target.y, 250);
}

}  // namespace
}  // namespace selection_test
