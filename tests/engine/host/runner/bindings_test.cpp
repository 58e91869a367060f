#include <gtest/gtest.h>

#include "host/runner/screens/settings_screen.hpp"

namespace muster::bindings_test {
namespace {

constexpr InputAction jump{"jump", "", {Key::space, PadButton::south}};
constexpr InputAction shoot{"shoot", "", {.mouse = Button::right}};
constexpr InputAction buy{"buy", "", {Key::b}};

struct Bindings : testing::Test {
  Bindings() { input.bindings = &bindings; }

  void rebind(const InputAction& action, InputBinding wanted) {
    const std::array groups{ActionGroup{"One", {jump, shoot}}, ActionGroup{"Another", {buy}},
                            ActionGroup{"Everywhere", {standard_actions::move_up}}};
    running::rebind(bindings, groups, action, wanted);
  }

  InputBindings bindings;
  Input input;
};

TEST_F(Bindings, AnActionAnswersToItsNewKeyOnlyAndIsNamedAsTheLayoutHasIt) {
  rebind(jump, {Key::semicolon, PadButton::south});
  input.set(Key::space, true);
  EXPECT_FALSE(input.held(jump));
  input.set(KeyPlace{Key::semicolon}, true);
  EXPECT_TRUE(input.pressed(jump));
  input.layout[static_cast<std::size_t>(Key::semicolon)] = U'ö';
  EXPECT_EQ(input.name_of(jump), "Ö");
  EXPECT_EQ(input.name_of(shoot), "Right click");
}

TEST_F(Bindings, ActionsThatAreInUseTogetherSwapAndOthersShare) {
  rebind(shoot, {Key::space});
  EXPECT_EQ(input.binding_of(jump), (InputBinding{.pad = PadButton::south, .mouse = Button::right}));
  rebind(shoot, {Key::b});
  EXPECT_EQ(input.binding_of(buy).key, Key::b);
  rebind(standard_actions::move_up, {Key::b});
  EXPECT_EQ(input.binding_of(buy).key, Key::w);
  EXPECT_EQ(input.binding_of(shoot).key, Key::w);
}

TEST_F(Bindings, AnActionOfEveryGameIsNotHandedAKeyThatOneOfThemUses) {
  rebind(shoot, {Key::b});
  rebind(shoot, {Key::w});
  EXPECT_EQ(input.binding_of(standard_actions::move_up), (InputBinding{.pad = PadButton::up}));
  EXPECT_EQ(input.binding_of(buy).key, Key::b);
}

}  // namespace
}  // namespace muster::bindings_test
