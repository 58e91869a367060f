// A panel in each lower corner, with a portrait for each cell of one of that team's grids. It lies as the
// field does: the front row is toward the middle, and the upper columns take the upper way.
#include <fmt/core.h>

#include "forest/sim/commands.hpp"
#include "forest/sim/unlocks.hpp"
#include "forest/view/hud/tutorial.hpp"

namespace forest {
namespace {

class GridPanel {
 public:
  GridPanel(Hud& hud, std::uint32_t team)
      : hud_(&hud),
        team_(team),
        number_(hud.state.shown_players[team].value_or(
            hud.state.player && hud.match.players[*hud.state.player].team == team ? *hud.state.player
                                                                                  : team)),
        player_(&hud.match.players[number_]),
        is_own_(hud.commands(number_) && !hud.match.over && !hud.frame.replaying) {
    const Vec2 count{static_cast<float>(hud.match.grid.rows), static_cast<float>(hud.match.grid.columns)};
    side_ = min(42, min(184 / count.x, min(252, hud.ui.size().y - 390) / count.y));
    const Vec2 size{200, header + side_ * count.y + footer};
    box_ = box_at({team == 0 ? 6 : hud.ui.size().x - 6 - size.x, hud.ui.size().y - shop_height - 6 - size.y},
                  size);
    cells_ = box_at({box_.centre().x - side_ * count.x / 2, box_.low.y + header}, count * side_);
  }

  void show() {
    const Grid& grid = hud_->match.grid;
    hud_->ui.panel(box_, theme::panel.with_alpha(236));
    show_header();
    for (std::size_t index = 0; index < grid.cells(); ++index) show_cell(index);
    if (hud_->layout.roads().size() > 1) {
      const float y = box_of({grid.columns / 2, 0}).high.y;
      hud_->ui.line({cells_.low.x - 6, y}, {cells_.high.x + 6, y}, 2, Color::hex(0x7fc4cf));
    }
    show_footer();
    const std::optional<std::int32_t> row = is_own_ ? beckoned_row(*hud_) : std::nullopt;
    if (row) hud_->beckon(enclosing(box_of({0, *row}), box_of({grid.columns - 1, *row})));
    if (!is_own_ && team_ != hud_->own_team() && beckons(*hud_, Lesson::study)) hud_->beckon(cells_);

    const std::optional<PlayerCell>& dragged = hud_->state.dragged;
    const std::uint32_t held =
        dragged && dragged->player == number_ ? player_->cells[grid.index_of(dragged->cell)] : empty_cell;
    if (held != empty_cell && !hud_->ui.hovered(box_of(dragged->cell)))
      hud_->portrait(hud_->ui.mouse(), side_, held, team_);
  }

 private:
  static constexpr float header = 42;
  static constexpr float footer = 34;

  Box box_of(Cell cell) const {
    const Grid& grid = hud_->match.grid;
    const std::int32_t across = team_ == 0 ? grid.rows - 1 - cell.row : cell.row;
    return box_at(
        cells_.low +
            Vec2{static_cast<float>(across), static_cast<float>(grid.columns - 1 - cell.column)} * side_,
        {side_, side_});
  }

  void show_header() {
    Ui& ui = hud_->ui;
    const auto players = static_cast<std::uint32_t>(hud_->match.players.size());
    const std::string name = hud_->name_of_player(number_);
    const std::string seat = players > team_count ? fmt::format("{} · ", number_ / team_count + 1) : "";
    ui.text({box_.centre().x, box_.low.y + 5}, seat + (name == "You" ? "Your grid" : name),
            {15, team_colors[team_], Align::centre, true}, 140);
    const std::string tier =
        tier_of(hud_->rules, *player_) > 1 ? fmt::format(" · tier {}", tier_of(hud_->rules, *player_)) : "";
    ui.text({box_.centre().x, box_.low.y + 24},
            fmt::format("worth {}{}", worth_of(hud_->rules, *player_), tier),
            {13, theme::faint, Align::centre}, 140);
    if (players == team_count) return;
    if (ui.button(box_at(box_.low + Vec2{5, 7}, {24, 28}), "◀", {.text_size = 13}))
      hud_->state.shown_players[team_] = (number_ + players - team_count) % players;
    if (ui.button(box_at({box_.high.x - 29, box_.low.y + 7}, {24, 28}), "▶", {.text_size = 13}))
      hud_->state.shown_players[team_] = (number_ + team_count) % players;
  }

  // The type that the marks on an enemy's grid are for: the one pointed at, or else the chosen card.
  std::optional<std::size_t> marked_for() const {
    const HudState& state = hud_->state;
    if (!state.player || hud_->match.players[*state.player].team == team_ || hud_->match.over) return {};
    return hud_->pointed_enemy() ? state.type : state.pointed.type.value_or(state.type);
  }

  void show_cell(std::size_t index) {
    Ui& ui = hud_->ui;
    const Cell cell = hud_->match.grid.cell_at(index);
    const Box box = box_of(cell);
    const std::uint32_t type = player_->cells[index];
    const bool hovered = ui.hovered(box) && hud_->state.dialog == Dialog::none;
    const Color floor = lerp(Color::hex(0x3d4f5c), team_colors[team_], cell.row == 0 ? 0.22F : 0.08F);
    ui.rectangle(box.grown(-side_ / 30), hovered ? lerp(floor, theme::text, 0.3F) : floor, side_ / 8);
    if (hovered) point_at_cell(*hud_, {number_, cell});
    if (type == empty_cell) {
      if (hovered && is_own_ && !hud_->state.dragged)
        hud_->portrait(box.centre(), side_, hud_->state.type, team_, true);
      return;
    }
    hud_->portrait(box.centre(), side_, type, team_);
    if (side_ < 24) return;
    if (player_->squads[index] > 1) {
      const std::string count = fmt::format("×{}", player_->squads[index]);
      const TextStyle style{12, theme::text, Align::right, true};
      ui.rectangle({box.high - Vec2{ui.width_of(count, style) + 5, 15}, box.high - Vec2{1, 1}}, theme::panel,
                   4);
      ui.text(box.high - Vec2{3, 14}, count, style);
    }
    if (const std::optional<std::size_t> own = marked_for())
      hud_->mark_edge(box.low + Vec2{9, 9}, hud_->edge(*own, type));
  }

  void show_footer() {
    Ui& ui = hud_->ui;
    const Box box{{box_.low.x + 8, box_.high.y - footer + 4}, box_.high - Vec2{8, 5}};
    if (is_own_) {
      const std::string undo = fmt::format("Undo ({})", hud_->frame.input.name_of(actions::undo));
      const Box left{box.low, {box.centre().x + 10, box.high.y}};
      if (ui.button(left, undo, {.enabled = !player_->undo.empty(), .text_size = 14}))
        hud_->send(Undo{number_});
      ui.text({box.high.x, box.low.y + 5}, team_ == 0 ? "front ▶" : "◀ front",
              {14, theme::faint, Align::right});
    } else if (const std::optional<std::size_t> own = marked_for()) {
      hud_->mark_edge({box.low.x + 8, box.centre().y}, 1);
      ui.text({box.low.x + 20, box.low.y + 5}, fmt::format("Beaten by {}", hud_->name_of(*own)),
              {14, theme::faint}, box.size().x - 20);
    }
  }

  Hud* hud_;
  std::uint32_t team_;
  std::uint32_t number_;
  const Player* player_;
  bool is_own_;
  float side_ = 0;
  Box box_;
  Box cells_;
};

}  // namespace

void show_grid_panels(Hud& hud) {
  for (std::uint32_t team = 0; team < team_count && hud.layout.grids().empty(); ++team)
    GridPanel(hud, team).show();
}

}  // namespace forest
