#include "wordfire/view/report.hpp"

#include <fmt/core.h>

#include "wordfire/sim/statistics.hpp"

namespace wordfire {
namespace {

constexpr TextStyle heading_style{16, ink::faint};

// Merges stretches of play into at most 30 points. A very short last one joins the one before it.
std::vector<Stretch> chart_points(const std::vector<Stretch>& stretches) {
  constexpr std::size_t most = 30;
  const std::size_t joined = (stretches.size() + most - 1) / most;
  std::vector<Stretch> points((stretches.size() + joined - 1) / joined);
  for (std::size_t index = 0; index < stretches.size(); ++index) points[index / joined] += stretches[index];
  if (points.size() > 1 && points.back().ticks < points.front().ticks / 2) {
    points[points.size() - 2] += points.back();
    points.pop_back();
  }
  return points;
}

void draw_chart(Ui& ui, Box box, const Statistics& statistics, Language language) {
  ui.panel(box);
  ui.text(box.low + Vec2{14, 10}, say(phrases::speed, language), {16, ink::player});
  ui.text({box.high.x - 14, box.low.y + 10}, fmt::format("▮ {}", say(phrases::slips, language)),
          {16, ink::danger, Align::right});
  const Box plot{box.low + Vec2{44, 42}, box.high - Vec2{18, 26}};
  const std::vector<Stretch> points = chart_points(statistics.stretches);
  float top = 20;
  float most_slips = 4;
  for (const Stretch& point : points) {
    top = max(top, 20 * std::ceil(point.words_a_minute() / 20));
    most_slips = max(most_slips, static_cast<float>(point.slips));
  }
  const auto height_of = [&](float speed) { return plot.high.y - plot.size().y * speed / top; };
  for (const float part : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
    const float y = height_of(top * part);
    ui.line({plot.low.x, y}, {plot.high.x, y}, 1, ink::control);
    ui.text({plot.low.x - 8, y - 7}, rounded(top * part), {13, ink::faint, Align::right});
  }
  const std::uint32_t seconds = statistics.total().ticks / ticks_per_second;
  ui.text({plot.low.x, plot.high.y + 6}, "0:00", {13, ink::faint});
  ui.text(plot.high + Vec2{0, 6}, fmt::format("{}:{:02}", seconds / 60, seconds % 60),
          {13, ink::faint, Align::right});

  const float pitch = plot.size().x / static_cast<float>(points.size());
  std::optional<Vec2> previous;
  for (const Stretch& point : points) {
    const Vec2 at{previous ? previous->x + pitch : plot.low.x + pitch / 2, height_of(point.words_a_minute())};
    const float bar = plot.size().y * 0.3F * static_cast<float>(point.slips) / most_slips;
    ui.rectangle({{at.x - 2, plot.high.y - bar}, {at.x + 2, plot.high.y}}, faded(ink::danger, 0.8F));
    if (previous) ui.line(*previous, at, 2, ink::player);
    ui.circle(at, 3, ink::player);
    previous = at;
  }
}

void draw_weakest_keys(Ui& ui, Box box, const Statistics& statistics, Language language) {
  ui.panel(box);
  ui.text({box.low.x + 14, box.centre().y - 8}, say(phrases::weakest_keys, language), heading_style);
  const std::vector<KeyRecord> keys = statistics.weakest_keys(5);
  Vec2 at{box.low.x + 190, box.centre().y};
  if (keys.empty()) ui.text(at - Vec2{18, 10}, say(phrases::no_weak_keys, language), {20, ink::text});
  for (const KeyRecord& key : keys) {
    ui.framed(Box::around(at, {38, 38}), ink::control, lerp(ink::gold, ink::danger, 5 * key.weakness()), 7);
    ui.text(at - Vec2{0, 13}, key.letter, {26, ink::text, Align::centre, true});
    ui.text(at + Vec2{26, -8}, fmt::format("{}/{}", key.slips, key.slips + key.hits), heading_style, 56);
    at.x += 108;
  }
}

}  // namespace

void draw_best_scores(Ui& ui, Box box, const BestScores& best_scores, Language language) {
  ui.panel(box);
  ui.text(box.low + Vec2{14, 10}, say(phrases::best_scores, language), heading_style);
  if (best_scores.best.empty()) {
    return ui.text(box.centre() - Vec2{0, 9}, say(phrases::no_scores, language),
                   {18, ink::faint, Align::centre});
  }
  for (std::size_t rank = 0; rank < best_scores.best.size(); ++rank) {
    const Score& score = best_scores.best[rank];
    const Color color = rank == best_scores.rank ? ink::gold : ink::text;
    const float y = box.low.y + 40 + 29 * static_cast<float>(rank);
    ui.text({box.low.x + 14, y + 1}, std::to_string(rank + 1), heading_style);
    ui.text({box.low.x + 108, y}, grouped(score.points, language), {18, color, Align::right, true}, 80);
    ui.text({box.high.x - 62, y + 1},
            fmt::format("{} {}", rounded(score.words_a_minute), say(phrases::speed_unit, language)),
            {16, color, Align::right}, 96);
    ui.text({box.high.x - 14, y + 1}, percent(score.accuracy), {16, color, Align::right});
  }
}

void draw_report(Ui& ui, const World& world, const BestScores& best_scores, Language language) {
  const auto& progress = world.singleton<Progress>();
  const auto& statistics = world.singleton<Statistics>();
  const bool new_best = best_scores.rank == 0;
  ui.text({muzzle.x, 30}, say(new_best ? phrases::new_best : phrases::game_over, language),
          {48, new_best ? ink::gold : ink::text, Align::centre, true});

  const auto tile = [&](const Phrase& name, const std::string& value, Color color) {
    const Box box = ui.item(Ui::fill, 84);
    ui.panel(box);
    ui.text({box.centre().x, box.low.y + 12}, value, {38, color, Align::centre, true}, 120);
    ui.text({box.centre().x, box.low.y + 57}, say(name, language), {15, ink::faint, Align::centre}, 126);
  };
  constexpr UiLayout spaced{.gap = 10};
  ui.column(box_at({40, 100}, {720, 360}), spaced, [&] {
    ui.row(spaced, [&] {
      tile(phrases::score, grouped(progress.score, language), ink::gold);
      tile(phrases::speed, rounded(statistics.total().words_a_minute()), ink::player);
      tile(phrases::accuracy, percent(statistics.total().accuracy()), ink::text);
      tile(phrases::wave, std::to_string(progress.wave), ink::text);
      tile(phrases::best_streak, std::to_string(statistics.best_streak), ink::text);
    });
    ui.row(spaced, [&] {
      draw_chart(ui, ui.item(Ui::fill, 196), statistics, language);
      draw_best_scores(ui, ui.item(282, 0), best_scores, language);
    });
    draw_weakest_keys(ui, ui.item(0, Ui::fill), statistics, language);
  });
}

}  // namespace wordfire
