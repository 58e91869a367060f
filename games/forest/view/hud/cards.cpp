// The cards that stack up above the shop.
#include <fmt/core.h>

#include "forest/sim/commands.hpp"
#include "forest/sim/units.hpp"
#include "forest/sim/unlocks.hpp"
#include "forest/view/hud/tutorial.hpp"
#include "forest/view/screens/screens.hpp"

namespace forest {
namespace {

class CardStack {
 public:
  CardStack(Ui& ui, float lift) : ui_(&ui), lift_(lift) {}

  // `body` declares the items of a row.
  void add(float height, Ui::Body body) {
    const UiLayout layout{
        .width = card_room, .padding = Vec2{14, 8}, .background = theme::panel.with_alpha(240)};
    lift_ += 6 + ui_->panel({Anchor::bottom, {0, lift_}}, layout,
                            [&] { ui_->row({.height = height, .gap = 12}, body); })
                     .size()
                     .y;
  }

  void add_line(std::string_view text, const TextStyle& style) {
    const UiLayout layout{.max_width = card_room, .padding = Vec2{14, 8}, .background = theme::panel};
    lift_ +=
        6 + ui_->column({Anchor::bottom, {0, lift_}}, layout, [&] { ui_->paragraph(text, style); }).size().y;
  }

 private:
  Ui* ui_;
  float lift_;
};

void show_boon(Hud& hud, std::size_t index, const Player& player) {
  Ui& ui = hud.ui;
  const Upgrade& boon = hud.rules.upgrades[index];
  const UpgradeTable table(hud.rules);
  const bool chosen = ui.card({.width = Ui::fill, .gap = 3, .padding = Vec2{10, 6}}, {}, [&] {
    ui.row({.height = 26, .gap = 0}, [&] {
      ui.label(title_of(boon), {17, theme::accent, Align::left, true}, Ui::fill);
      constexpr int most_listed = 4;
      int shown = boon.is_for_all() ? most_listed : 0;
      for (std::size_t type = 0; type < hud.rules.units.size() && shown < most_listed; ++type) {
        if (!table.is_for(index, type) || std::ranges::count(player.cells, type) == 0) continue;
        hud.portrait(ui.item(22, 26).centre(), 28, type, player.team);
        ++shown;
      }
    });
    ui.paragraph(effect_of(hud, boon), {14, theme::text});
  });
  if (chosen) hud.send(BuyUpgrade{hud.state.player.value_or(0), boon.id});
}

// A wave's summary comes up when a line breaks, or else when the next wave leaves.
std::optional<std::size_t> record_to_summarise(Hud& hud, const Ledger& ledger) {
  constexpr float seconds_shown = 14;
  HudState& state = hud.state;
  const bool has_broken = ledger.waves.back().broken != Side::neither;
  if (!has_broken && (ledger.waves.size() < 2 || ledger.waves[ledger.waves.size() - 2].wave == 0)) return {};
  const std::size_t record = ledger.waves.size() - (has_broken ? 1 : 2);
  if (std::exchange(state.summarised, record) != record) state.summary_seconds = seconds_shown;
  state.summary_seconds -= hud.frame.input.seconds;
  return state.summary_seconds > 0 ? std::optional(record) : std::nullopt;
}

void show_summary(Hud& hud, const Ledger& ledger, std::size_t record) {
  Ui& ui = hud.ui;
  ui.label(fmt::format("Wave {}", ledger.waves[record].wave), {17, theme::accent, Align::left, true});
  ui.column({.width = Ui::fill}, [&] {
    ui.paragraph(story_of_wave(hud, ledger, record), {15, theme::text});
  });
  if (ui.button("Report", {.text_size = 15, .width = 80, .height = 32})) open_report(hud, record);
  show_watch_button(hud, ledger.waves[record], "Watch", {.text_size = 15, .width = 76, .height = 32});
}

std::string season_news(const Hud& hud) {
  const World& world = hud.frame.world;
  const std::optional<std::size_t> season = season_after(world, hud.match.waves);
  if (!season || !is_rebuilding_time(world)) return "";
  const Upgrade& upgrade = hud.rules.upgrades[*season];
  return fmt::format("{} begins, for both teams: {}. Until this wave leaves, selling refunds everything.",
                     title_of(upgrade), effect_of(hud, upgrade));
}

// These lie lowest, where nothing that comes and goes can move them from under the mouse.
void add_choices(Hud& hud, CardStack& stack, const Player& player) {
  Ui& ui = hud.ui;
  if (const std::vector<std::size_t> offer = boon_offer(hud.frame.world, player); !offer.empty()) {
    stack.add(70, [&] {
      ui.column({.width = 72}, [&] {
        ui.paragraph("Choose a free boon", {16, theme::text, Align::left, true});
      });
      for (const std::size_t index : offer) show_boon(hud, index, player);
    });
  } else if (const std::string lesson = lesson_text(hud); !lesson.empty()) {
    stack.add(0, [&] {
      ui.column({.width = Ui::fill}, [&] { ui.paragraph(lesson, {19, theme::accent}); });
      if (ui.button("Skip lessons", {.text_size = 13, .width = 104, .height = 28}))
        end_tutorial(hud.frame, hud.state);
    });
  }
}

}  // namespace

void show_cards(Hud& hud, const Notice& notice) {
  const bool plays = hud.state.player && !hud.match.over;
  CardStack stack(hud.ui, (hud.state.player ? shop_height : 0) + 6);
  const auto* ledger = hud.frame.world.find_singleton<Ledger>();
  const std::optional<std::size_t> record =
      ledger != nullptr && !hud.match.over ? record_to_summarise(hud, *ledger) : std::nullopt;
  if (plays) add_choices(hud, stack, hud.match.players[*hud.state.player]);
  if (has_tooltip(hud) && !hud.match.over) {
    stack.add(0, [&] { show_tooltip(hud); });
  } else if (record) {
    stack.add(0, [&] { show_summary(hud, *ledger, *record); });
  } else if (plays && lesson_text(hud).empty()) {
    stack.add_line(fmt::format("Click the grid to place: {}. Drag moves, and right click sells.",
                               hud.name_of(hud.state.type)),
                   {14, theme::faint, Align::centre});
  }
  if (const std::string news = season_news(hud); plays && !news.empty())
    stack.add_line(news, {15, good_color, Align::centre});
  if (notice.seconds_left > 0)
    stack.add_line(notice.text, {17, notice.bad ? theme::warning : theme::accent, Align::centre});
}

}  // namespace forest
