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

// Lines across a plot, with their speeds. Returns the highest.
float draw_speed_scale(const Ui& ui, Box plot, float fastest) {
  const float top = max(20, 20 * std::ceil(fastest / 20));
  for (const float part : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
    const float y = plot.high.y - plot.size().y * part;
    ui.line({plot.low.x, y}, {plot.high.x, y}, 1, ink::control);
    ui.text({plot.low.x - 8, y - 7}, rounded(top * part), {13, ink::faint, Align::right});
  }
  return top;
}

void draw_chart(Ui& ui, Box box, const Statistics& statistics, Language language) {
  ui.panel(box);
  ui.text(box.low + Vec2{14, 10}, say(phrases::speed, language), {16, ink::player});
  ui.text({box.high.x - 14, box.low.y + 10}, fmt::format("▮ {}", say(phrases::slips, language)),
          {16, ink::danger, Align::right});
  const Box plot{box.low + Vec2{44, 42}, box.high - Vec2{18, 26}};
  const std::vector<Stretch> points = chart_points(statistics.stretches);
  float fastest = 0;
  float most_slips = 4;
  for (const Stretch& point : points) {
    fastest = max(fastest, point.words_a_minute());
    most_slips = max(most_slips, static_cast<float>(point.slips));
  }
  const float top = draw_speed_scale(ui, plot, fastest);
  const auto height_of = [&](float speed) { return plot.high.y - plot.size().y * speed / top; };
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

// A point for each of the latest games: a ring for practice. The bars under them are the share of slips.
void draw_games_chart(Ui& ui, Box box, std::span<const Score> games, Language language) {
  constexpr std::size_t most_shown = 60;
  ui.panel(box);
  if (games.empty())
    return ui.text(box.centre() - Vec2{0, 9}, say(phrases::no_games, language),
                   {18, ink::faint, Align::centre});
  const std::span<const Score> shown = games.last(std::min(games.size(), most_shown));
  ui.text(box.low + Vec2{14, 10},
          fmt::format("● {}   ○ {}", say(phrases::speed, language), say(phrases::practice, language)),
          {16, ink::player});
  ui.text({box.high.x - 14, box.low.y + 10}, fmt::format("▮ {}", say(phrases::slips, language)),
          {16, ink::danger, Align::right});
  const Box plot{box.low + Vec2{44, 42}, box.high - Vec2{18, 26}};
  const float top =
      draw_speed_scale(ui, plot, std::ranges::max(shown, {}, &Score::words_a_minute).words_a_minute);
  const float pitch = plot.size().x / static_cast<float>(shown.size());
  std::optional<Vec2> previous;
  for (const Score& game : shown) {
    const Vec2 at{previous ? previous->x + pitch : plot.low.x + pitch / 2,
                  plot.high.y - plot.size().y * game.words_a_minute / top};
    ui.rectangle(
        {{at.x - 2, plot.high.y - plot.size().y * min(2 * (1 - game.accuracy), 1)}, {at.x + 2, plot.high.y}},
        faded(ink::danger, 0.8F));
    if (previous) ui.line(*previous, at, 2, ink::player);
    game.practice ? ui.ring(at, 5, 2, ink::player) : ui.circle(at, 4, ink::player);
    previous = at;
  }
  ui.text({plot.low.x + pitch / 2, plot.high.y + 6}, std::to_string(games.size() - shown.size() + 1),
          {13, ink::faint, Align::centre});
  ui.text({plot.high.x - pitch / 2, plot.high.y + 6}, std::to_string(games.size()),
          {13, ink::faint, Align::centre});
}

float mean_of(std::span<const Score> games, float Score::*figure) {
  float sum = 0;
  for (const Score& game : games) sum += game.*figure;
  return sum / max(static_cast<float>(games.size()), 1);
}

void show_tile(Ui& ui, std::string_view name, const std::string& value, Color color) {
  const Box box = ui.item(Ui::fill, 84);
  ui.panel(box);
  ui.text({box.centre().x, box.low.y + 12}, value, {38, color, Align::centre, true}, 120);
  ui.text({box.centre().x, box.low.y + 57}, name, {15, ink::faint, Align::centre}, 126);
}

void draw_weakest_keys(Ui& ui, Box box, std::span<const KeyRecord> keys, Language language) {
  ui.panel(box);
  ui.text({box.low.x + 14, box.centre().y - 17}, say(phrases::weakest_keys, language), heading_style);
  ui.text({box.low.x + 14, box.centre().y + 3}, say(phrases::slips_of_presses, language), {13, ink::faint});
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

void draw_report(Ui& ui, const World& world, const BestScores& best_scores, Language language,
                 bool practice) {
  const auto& progress = world.singleton<Progress>();
  const auto& statistics = world.singleton<Statistics>();
  const bool new_best = best_scores.rank == 0;
  const Phrase& over = practice ? phrases::practice_over : phrases::game_over;
  ui.text({muzzle.x, 30}, say(new_best ? phrases::new_best : over, language),
          {48, new_best ? ink::gold : ink::text, Align::centre, true});

  const auto tile = [&](const Phrase& name, const std::string& value, Color color) {
    show_tile(ui, say(name, language), value, color);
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
    draw_weakest_keys(ui, ui.item(0, Ui::fill), statistics.weakest_keys(keys_practised), language);
  });
}

void draw_progress(Ui& ui, const History& history, std::string_view list_name, Language language) {
  constexpr std::size_t few = 5;
  ui.text({muzzle.x, 20}, say(phrases::progress, language), {44, ink::text, Align::centre, true});
  ui.text({muzzle.x, 70}, fmt::format("{}: {}", say(phrases::words, language), list_name),
          {16, ink::faint, Align::centre}, 700);
  const std::span<const Score> games = history.games;
  const std::span<const Score> latest = games.last(std::min(games.size(), few));
  const float lately = mean_of(latest, &Score::words_a_minute);
  const float gain = lately - mean_of(games.first(latest.size()), &Score::words_a_minute);
  const auto tile = [&](const Phrase& name, const std::string& value, Color color,
                        std::size_t games_needed = 1) {
    show_tile(ui, say(name, language), games.size() >= games_needed ? value : "–", color);
  };
  float fastest = 0;
  for (const Score& game : games) fastest = max(fastest, game.words_a_minute);
  ui.column(box_at({40, 100}, {720, 360}), {.gap = 10}, [&] {
    ui.row({.gap = 10}, [&] {
      tile(phrases::games, std::to_string(games.size()), ink::text, 0);
      tile(phrases::fastest, rounded(fastest), ink::gold);
      tile(phrases::lately, rounded(lately), ink::player);
      tile(phrases::since_first, fmt::format("{:+}", std::lround(gain)), gain < 0 ? ink::danger : ink::player,
           few + 1);
      tile(phrases::accuracy, percent(mean_of(latest, &Score::accuracy)), ink::text);
    });
    draw_games_chart(ui, ui.item(0, 196), games, language);
    draw_weakest_keys(ui, ui.item(0, Ui::fill), history.weakest_keys, language);
  });
}

}  // namespace wordfire
