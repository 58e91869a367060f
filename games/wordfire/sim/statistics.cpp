#include "wordfire/sim/statistics.hpp"

namespace wordfire {
namespace {

constexpr float characters_in_a_word = 5;

}  // namespace

float KeyRecord::weakness() const {
  constexpr std::uint32_t benefit_of_doubt = 8;
  return static_cast<float>(slips) / static_cast<float>(hits + slips + benefit_of_doubt);
}

float Stretch::words_a_minute() const {
  if (ticks == 0) return 0;
  const float minutes = static_cast<float>(ticks) / (60 * ticks_per_second);
  return static_cast<float>(characters) / characters_in_a_word / minutes;
}

float Stretch::accuracy() const {
  return slips == 0 ? 1 : static_cast<float>(good_keys) / static_cast<float>(good_keys + slips);
}

Stretch& Stretch::operator+=(const Stretch& other) {
  ticks += other.ticks;
  characters += other.characters;
  good_keys += other.good_keys;
  slips += other.slips;
  return *this;
}

Stretch Statistics::total() const {
  Stretch sum;
  for (const Stretch& stretch : stretches) sum += stretch;
  return sum;
}

float Statistics::pace() const {
  constexpr float slowest = 0.8F;
  constexpr float fastest = 20;
  return clamp(recent_letters / recent_seconds, slowest, fastest);
}

KeyRecord& Statistics::key(const std::string& letter) {
  const auto place = std::ranges::lower_bound(keys, letter, {}, &KeyRecord::letter);
  return place != keys.end() && place->letter == letter ? *place : *keys.insert(place, {letter});
}

float Statistics::weakness(const std::string& letter) const {
  const auto place = std::ranges::lower_bound(keys, letter, {}, &KeyRecord::letter);
  return place != keys.end() && place->letter == letter ? place->weakness() : 0;
}

std::vector<KeyRecord> Statistics::weakest_keys(std::size_t most) const {
  std::vector<KeyRecord> weakest = keys;
  std::erase_if(weakest, [](const KeyRecord& record) { return record.slips == 0; });
  std::ranges::sort(weakest, {},
                    [](const KeyRecord& record) { return std::pair(-record.weakness(), record.letter); });
  weakest.resize(std::min(weakest.size(), most));
  return weakest;
}

void keep_time(Write<Statistics> statistics, Query<const Words&> enemies) {
  if (enemies.count() == 0) return;
  if (statistics->now().ticks == Stretch::full_ticks) statistics->stretches.emplace_back();
  ++statistics->now().ticks;

  bool any_open = false;
  enemies.each([&](const Words& words) { any_open = any_open || words.any_open(); });
  if (!any_open) return;
  constexpr float memory_seconds = 20;
  constexpr float kept = 1 - tick_seconds / memory_seconds;
  statistics->recent_letters *= kept;
  statistics->recent_seconds = statistics->recent_seconds * kept + tick_seconds;
}

}  // namespace wordfire
