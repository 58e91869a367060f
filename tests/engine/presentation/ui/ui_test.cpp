#include "muster/ui/ui.hpp"

#include <gtest/gtest.h>

#include "muster/core/error.hpp"

namespace muster::ui_test {
namespace {

using Lines = std::vector<std::string>;

// Runs an interface frame by frame in a window of 1280 by 720, where a unit is a pixel.
class UiKit : public testing::Test {
 protected:
  void frame() {
    overlay.clear();
    Ui ui(input, overlay);
    declare(ui);
    input.start_frame();
    input.release_all();
  }

  void press(std::initializer_list<Key> keys) {
    for (const Key key : keys) {
      input.set(key, true);
      if (key == Key::enter) input.text += '\n';
      frame();
    }
  }

  void point(Vec2 at) {
    input.mouse_moved = at - std::exchange(input.mouse, at);
    frame();
  }

  void click(Vec2 at) {
    input.set(Button::left, true);
    point(at);
  }

  void type(std::string text) {
    input.text = std::move(text);
    frame();
  }

  Lines texts() const {
    Lines all;
    for (const Overlay::Item& item : overlay.items()) {
      const auto* text = std::get_if<Overlay::Text>(&item);
      if (text != nullptr && text->bytes > 0) all.emplace_back(overlay.characters(*text));
    }
    return all;
  }

  // Declares a button that notes when it is pressed.
  void button(Ui& ui, const std::string& name, const ButtonStyle& style = {}) {
    if (ui.button(name, style)) pressed.push_back(name);
  }

  Input input = Input::idle({1280, 720}, 0);
  Overlay overlay;
  std::function<void(Ui&)> declare;
  MenuState menu;
  ListState list;
  Lines pressed;
};

TEST(Ui, ButtonsScaleWithTheWindowAndKeepClicksFromWhatIsUnderThem) {
  Input input;
  input.size = {2560, 1440};
  input.mouse = {250, 250};
  input.set(Button::left, true);
  Overlay overlay;
  Ui ui(input, overlay);
  EXPECT_FALSE(ui.button({{200, 200}, {300, 300}}, "missed"));
  EXPECT_FALSE(ui.covers_mouse());
  EXPECT_FALSE(ui.button({{100, 100}, {150, 150}}, "disabled", {.enabled = false}));
  EXPECT_TRUE(ui.covers_mouse());
  EXPECT_TRUE(ui.button({{100, 100}, {150, 150}}, "hit"));
}

TEST(Ui, TextWrapsWhereUnicodeAllowsAndNeverRunsOver) {
  using Parts = std::vector<std::string_view>;
  const float width = text_width("one two ", {});
  EXPECT_EQ(wrap_text("one two six far-off\r\n\non", width, {}),
            (Parts{"one two", "six far-", "off", "", "on"}));
  EXPECT_EQ(wrap_text("éééééé", text_width("éééé", {}), {}), (Parts{"éééé", "éé"}));
  EXPECT_EQ(wrap_text("e\u0301e\u0301", 0, {}), (Parts{"e\u0301", "e\u0301"}));
  EXPECT_EQ(wrap_text("日本語。です", text_width("日本語", {}), {}), (Parts{"日本", "語。で", "す"}));
}

TEST_F(UiKit, AGamepadWorksAMenuByItsPadAndItsStick) {
  declare = [&](Ui& ui) {
    ui.menu(menu, [&] {
      ui.panel(Anchor::centre, {}, [&] {
        for (const char* name : {"a", "b", "c"}) button(ui, name);
      });
    });
  };
  for (const float tilt : {0.F, 0.9F}) {
    input.set(PadButton::down, tilt == 0);
    input.set_stick({0, tilt});
    frame();
    input.set(PadButton::south, true);
    frame();
  }
  EXPECT_EQ(pressed, (Lines{"b", "c"}));
}

TEST_F(UiKit, AFieldShowsUnfinishedTextAndSaysWhereItIs) {
  LineEdit line;
  declare = [&](Ui& ui) { ui.panel(Anchor::centre, {}, [&] { ui.text_field(line); }); };
  input.composing = "ni";
  type("a");
  EXPECT_EQ(texts(), Lines{"ani"});
  EXPECT_EQ(line.text(), "a");
  EXPECT_NEAR(overlay.caret.value().centre().y, 360, 1);
}

TEST_F(UiKit, ThePlayersScaleEnlargesItAsFarAsItsLeastSizeAllows) {
  input.interface_scale = 1.5F;
  EXPECT_EQ(Ui(input, overlay).scale(), 1.5F);
  EXPECT_EQ(Ui(input, overlay, {1280, 720}, {1024, 100}).scale(), 1.25F);
}

TEST(Ui, NumbersGetCommas) {
  EXPECT_EQ(with_commas(999), "999");
  EXPECT_EQ(with_commas(200000), "200,000");
  EXPECT_EQ(with_commas(1234567), "1,234,567");
}

TEST_F(UiKit, AFieldIsCentredAndTheWindowReachesBeyondIt) {
  input.size = {2000, 1200};
  input.mouse = {200, 0};
  const Ui ui = Ui::in_field(input, overlay, Fit::of({{}, {800, 600}}, input.size));
  EXPECT_EQ(ui.window(), (Box{{-100, 0}, {900, 600}}));
  EXPECT_EQ(ui.mouse(), Vec2{});
  ui.shifted({5, 0}).rectangle({{}, {10, 10}}, {});
  EXPECT_EQ(std::get<Overlay::Rectangle>(overlay.items()[0]).box, (Box{{210, 0}, {230, 20}}));
}

TEST_F(UiKit, APanelFitsItsContentAtItsAnchorInTheFirstFrame) {
  Ui ui(input, overlay);
  const auto panel = [&](const UiPlacement& where) {
    return ui.panel(where, {.gap = 5, .padding = Vec2{10, 10}}, [&] {
      ui.item(100, 20);
      ui.item(60, 35);
    });
  };
  EXPECT_EQ(panel({Anchor::top_left, {8, 4}}), box_at({8, 4}, {120, 80}));
  EXPECT_EQ(panel(Anchor::centre), Box::around({640, 360}, {120, 80}));
  EXPECT_EQ(panel({Anchor::bottom_right, {8, 4}}), box_at({1152, 636}, {120, 80}));
  EXPECT_EQ(panel({Anchor::bottom, {}, {{300, 300}, {300, 300}}}), box_at({240, 220}, {120, 80}));
  EXPECT_EQ(panel({Anchor::bottom, {}, {{1275, 10}, {1275, 10}}}), box_at({1160, 0}, {120, 80}));
  EXPECT_EQ(overlay.items().size(), 5);
}

TEST_F(UiKit, ItemsThatFillShareWhatTheOthersLeave) {
  Ui ui(input, overlay);
  std::array<Box, 4> boxes;
  ui.column({Anchor::top, {40, 10}}, {.width = Ui::fill, .height = Ui::fill, .gap = 0}, [&] {
    boxes[0] = ui.item(0, Ui::fill);
    ui.row({.gap = 10}, [&] {
      boxes[1] = ui.item(Ui::fill, 0);
      boxes[2] = ui.item(180, 100);
      boxes[3] = ui.item(Ui::fill, 20);
    });
  });
  EXPECT_EQ(boxes[0], box_at({40, 10}, {1200, 600}));
  EXPECT_EQ(boxes[1], box_at({40, 610}, {500, 100}));
  EXPECT_EQ(boxes[2], box_at({550, 610}, {180, 100}));
  EXPECT_EQ(boxes[3], box_at({740, 650}, {500, 20}));
}

TEST_F(UiKit, AlignMovesARowsItemsTogetherAndAColumnsOneByOne) {
  Ui ui(input, overlay);
  Box in_row;
  Box in_column;
  ui.column(box_at({}, {200, 200}), {.gap = 0, .align = Align::centre}, [&] {
    in_column = ui.item(50, 10);
    ui.row({.gap = 10, .align = Align::right}, [&] {
      in_row = ui.item(30, 10);
      ui.item(30, 10);
    });
  });
  EXPECT_EQ(in_column.low, (Vec2{75, 0}));
  EXPECT_EQ(in_row.low, (Vec2{130, 10}));
}

TEST_F(UiKit, APanelHugsItsWrappedTextAtEveryScale) {
  for (int height = 200; height < 1500; height += 37) {
    input.size = {height * 2, height};
    Box box;
    declare = [&](Ui& ui) {
      const UiLayout layout{.max_width = ui.width_of("one two", {20}) + 15, .padding = Vec2{}};
      box = ui.panel(Anchor::centre, layout, [&] { ui.paragraph("one two six", {20}); });
      EXPECT_NEAR(box.size().x, ui.width_of("one two", {20}), 0.01);
    };
    frame();
    EXPECT_EQ(texts(), (Lines{"one two", "six"})) << height;
    EXPECT_NEAR(box.size().y, 45, 0.01);
  }
}

TEST_F(UiKit, ARowIsAsHighAsAParagraphThatWrapsInIt) {
  Ui ui(input, overlay);
  const Box box = ui.row(Anchor::centre, {.width = 100 + text_width("one two ", {20}), .gap = 0}, [&] {
    ui.item(100, 10);
    ui.paragraph("one two six", {20});
  });
  EXPECT_EQ(box.size().y, 45);
}

TEST_F(UiKit, ALabelIsShortenedOnlyWhenItDoesNotFit) {
  Ui ui(input, overlay);
  ui.row(Anchor::centre, {.width = 120}, [&] {
    ui.label("a name that is far too long", {16}, Ui::fill);
    ui.label("12 ms", {16});
  });
  ASSERT_EQ(texts().size(), 2);
  EXPECT_TRUE(texts()[0].starts_with("a name") && texts()[0].ends_with("…")) << texts()[0];
  EXPECT_EQ(texts()[1], "12 ms");
}

TEST_F(UiKit, AnItemOutsideAnyRowOrColumnIsMisuse) {
  Ui ui(input, overlay);
  EXPECT_THROW(ui.label("lost"), Misuse);
}

TEST_F(UiKit, AClickAnswersOnceHoweverDeepTheButtonLies) {
  declare = [&](Ui& ui) {
    ui.menu(menu, [&] {
      ui.panel(Anchor::top_left, {.width = 200},
               [&] { ui.row({}, [&] { ui.column({.width = Ui::fill}, [&] { button(ui, "deep"); }); }); });
    });
  };
  click({100, 30});
  EXPECT_EQ(pressed, Lines{"deep"});
  EXPECT_EQ(texts(), Lines{"deep"});
}

TEST_F(UiKit, KeysGoRoundAMenuPastDisabledButtonsAndAlongRows) {
  declare = [&](Ui& ui) {
    ui.menu(menu, [&] {
      ui.column(Anchor::top_left, {.width = 200}, [&] {
        button(ui, "play");
        button(ui, "load", {.enabled = false});
        ui.row({}, [&] {
          button(ui, "yes", {.width = Ui::fill});
          button(ui, "no", {.width = Ui::fill});
        });
      });
    });
  };
  press({Key::right, Key::enter, Key::down, Key::enter, Key::left, Key::enter, Key::tab, Key::enter, Key::up,
         Key::enter});
  EXPECT_EQ(pressed, (Lines{"play", "yes", "no", "play", "no"}));

  // The mouse takes the focus by moving, not by lying there.
  point({100, 10});
  EXPECT_EQ(menu.focus, 0);
  press({Key::down});
  EXPECT_EQ(menu.focus, 1);
}

TEST_F(UiKit, ChoicesSteppersTogglesAndCardsWorkByKeysAndByMouse) {
  std::size_t size = 0;
  int level = 0;
  bool sound = false;
  int cards = 0;
  declare = [&](Ui& ui) {
    ui.menu(menu, [&] {
      ui.column(Anchor::top_left, {.width = 300, .gap = 4}, [&] {
        ui.choice(size, {"S", "M", "L"});
        level += ui.stepper("", "level");
        ui.toggle("Sound", sound);
        if (ui.card({.height = 60}, {}, [&] { ui.label("card"); })) ++cards;
      });
    });
  };
  press({Key::left, Key::down, Key::right, Key::enter, Key::right, Key::left, Key::down, Key::enter,
         Key::down, Key::enter});
  EXPECT_EQ(std::tuple(size, level, sound, cards), std::tuple(2U, 2, true, 1));
  EXPECT_EQ(texts(), (Lines{"S", "M", "L", "◂", "▸", "level", "Sound on", "card"}));
  for (const Vec2 at : {Vec2{150, 20}, {15, 60}, {150, 100}, {150, 170}}) click(at);
  EXPECT_EQ(std::tuple(size, level, sound, cards), std::tuple(1U, 1, false, 2));
}

TEST_F(UiKit, TabVisitsTheFieldsOfAFormAndArrowsReachItsButtons) {
  LineEdit name;
  LineEdit password("old");
  declare = [&](Ui& ui) {
    ui.menu(menu, [&] {
      ui.column(Anchor::top_left, {.width = 200, .gap = 4}, [&] {
        ui.text_field(name);
        button(ui, "go");
        if (ui.text_field(password, {.secret = true})) pressed.emplace_back("entered");
      });
    });
  };
  input.text = "Ada";
  press({Key::tab});
  type("пар\b");
  click({100, 60});
  press({Key::enter, Key::up, Key::enter});
  EXPECT_EQ(password.text(), "па");
  EXPECT_EQ(texts(), (Lines{"Ada", "go", "••"}));
  EXPECT_EQ(pressed, (Lines{"go", "entered", "go"}));

  click({100, 20});
  type("Eve");
  EXPECT_EQ(name.text(), "Eve");
}

TEST_F(UiKit, AListShowsOnlyTheRowsInViewAndScrollsByWheelBarAndPage) {
  std::size_t rows = 1'000'000;
  declare = [&](Ui& ui) {
    ui.column(Anchor::top_left, {.width = 200}, [&] {
      ui.list(list, {.rows = rows, .row_height = 40, .most_rows = 2},
              [&](std::size_t row) { ui.label(std::to_string(row)); });
    });
  };
  input.wheel = -1;
  point({50, 10});
  EXPECT_EQ(texts(), (Lines{"3", "4"}));
  press({Key::page_down});
  EXPECT_EQ(texts(), (Lines{"5", "6"}));
  click({197, 79});
  EXPECT_EQ(texts(), (Lines{"999998", "999999"}));
  frame();  // lets go of the bar
  list.select(70);
  point({500, 500});
  EXPECT_EQ(texts(), (Lines{"70", "71"}));
  rows = 1;
  frame();
  EXPECT_EQ(texts(), Lines{"0"});
  rows = 0;
  frame();
  EXPECT_EQ(texts(), Lines{});
}

TEST_F(UiKit, KeysWalkAListKeepTheSelectionInViewAndLeaveAtItsEnds) {
  declare = [&](Ui& ui) {
    ui.menu(menu, [&] {
      ui.column(Anchor::top_left, {.width = 300}, [&] {
        ui.list(list, {.rows = 9, .row_height = 30, .gap = 5, .most_rows = 3}, [&](std::size_t row) {
          button(ui, "open " + std::to_string(row), {.width = Ui::fill});
          button(ui, "drop " + std::to_string(row));
        });
        button(ui, "back");
      });
    });
  };
  press({Key::down, Key::down, Key::down, Key::enter});
  EXPECT_EQ(list.first(), 1);
  press({Key::page_down, Key::right, Key::enter, Key::left, Key::end, Key::enter});
  EXPECT_EQ(list.first(), 6);
  press({Key::down, Key::enter, Key::down, Key::enter});
  EXPECT_EQ(list.first(), 0);
  point({270, 50});
  press({Key::enter});
  EXPECT_EQ(pressed, (Lines{"open 3", "drop 6", "open 8", "back", "open 0", "drop 1"}));
}

TEST_F(UiKit, ADragInsideAPanelLastsUntilTheButtonIsLetGo) {
  Drag drag;
  float value = 0;
  declare = [&](Ui& ui) {
    ui.row(Anchor::top_left, {}, [&] {
      if (const std::optional<Vec2> at = drag.follow(ui, ui.item(100, 20))) value = at->x;
    });
  };
  click({25, 10});
  EXPECT_EQ(value, 0.25F);
  point({75, 300});
  point({10, 10});
  EXPECT_EQ(value, 0.75F);
}

TEST_F(UiKit, TheThemeColoursPanelsAndTheFocus) {
  Ui ui(input, overlay);
  ui.theme.panel = Color::hex(0x000001);
  ui.theme.focused = {Color::hex(0x000002)};
  ui.menu(menu, [&] { ui.panel(Anchor::centre, {}, [&] { ui.button("only"); }); });
  EXPECT_EQ(std::get<Overlay::Rectangle>(overlay.items()[0]).color, Color::hex(0x000001));
  EXPECT_EQ(std::get<Overlay::Rectangle>(overlay.items()[1]).color, Color::hex(0x000002));
}

TEST(LineEdit, ACharacterThatDoesNotFitIsLeftOutWhole) {
  for (const std::size_t bytes : {63, 64}) {
    for (const std::string_view character : {"é", "€", "🙂"}) {
      const std::string full(bytes, 'a');
      LineEdit line;
      line.type(full);
      line.type(character);
      EXPECT_EQ(line.text(), full);
    }
  }
}

}  // namespace
}  // namespace muster::ui_test
