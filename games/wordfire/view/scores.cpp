#include "wordfire/view/scores.hpp"

#include <algorithm>

#include "muster/config/form.hpp"
#include "muster/config/json.hpp"
#include "muster/core/error.hpp"
#include "muster/core/files.hpp"

#include "wordfire/sim/commands.hpp"

namespace wordfire {
namespace {

namespace fs = std::filesystem;
using Cause = ScoreFile::Trouble::Cause;

constexpr std::int64_t scores_version = 2;
constexpr std::size_t max_scores_bytes = std::size_t{16}
                                         << 20U;  // far more than the most games and keys take

// Keeps the scores sorted. A new score goes after equal ones.
auto place_for(const Score& score, std::vector<Score>& scores) {
  return std::ranges::upper_bound(scores, score.points, std::greater{}, &Score::points);
}

}  // namespace

void describe(Form& form, Score& score) {
  form.required("list", score.list, AnyText{}, "A language's code, or \"file:\" and a file's name.");
  form.required("score", score.points, Whole{0, INT64_MAX}, "The points.");
  form.required("wave", score.wave, Whole{0, UINT32_MAX}, "The wave reached.");
  form.required("words_a_minute", score.words_a_minute, Number{0, 1e30}, "Over the whole game.");
  form.required("accuracy", score.accuracy, Number{0, 1}, "The share of keys that were right.");
  form.field("practice", score.practice, Flag{}, "Whether it was a practice game.");
}

void describe(Form& form, ListKey& stored) {
  constexpr Whole tries{0, 1'000'000'000};
  form.required("list", stored.list, AnyText{}, "As for a score.");
  form.required("letter", stored.key.letter, AnyText{}, "In lower case.");
  form.required("hits", stored.key.hits, tries, "How often it was typed when it was due.");
  form.required("slips", stored.key.slips, tries, "How often something else was.");
}

ScoreFile::ScoreFile(fs::path path) : path_(std::move(path)) { load(); }

std::vector<Score> ScoreFile::best(std::string_view list) const {
  std::vector<Score> found;
  for (const Score& score : scores_) {
    if (score.list == list && found.size() < kept_a_list) found.push_back(score);
  }
  return found;
}

std::vector<Score> ScoreFile::games(std::string_view list) const {
  std::vector<Score> found = games_;
  std::erase_if(found, [&](const Score& game) { return game.list != list; });
  return found;
}

std::vector<KeyRecord> ScoreFile::weakest_keys(std::string_view list, std::size_t most) const {
  Statistics all;
  for (const ListKey& stored : keys_) {
    if (stored.list == list) all.key(stored.key.letter) = stored.key;
  }
  return all.weakest_keys(most);
}

std::optional<std::size_t> ScoreFile::record(const Score& score, std::span<const KeyRecord> keys) {
  // Another window may have saved since the last reading.
  const bool may_save = load();
  if (games_.size() >= most_games) games_.erase(games_.begin());
  games_.push_back(score);
  add_keys(score.list, keys);
  const std::optional<std::size_t> rank = score.practice ? std::nullopt : add_to_best(score);
  if (may_save) save();
  return rank;
}

// A key's old record fades only in a game in which it came up.
void ScoreFile::add_keys(const std::string& list, std::span<const KeyRecord> keys) {
  constexpr std::size_t most_keys = 10'000;
  for (const KeyRecord& key : keys) {
    const auto old = std::ranges::find_if(
        keys_, [&](const ListKey& one) { return one.list == list && one.key.letter == key.letter; });
    KeyRecord sum = key;
    if (old != keys_.end()) {
      sum.hits += old->key.hits * 2 / 3;
      sum.slips += old->key.slips * 2 / 3;
      keys_.erase(old);
    }
    if (keys_.size() >= most_keys) keys_.erase(keys_.begin());
    keys_.push_back({list, sum});
  }
}

std::optional<std::size_t> ScoreFile::add_to_best(const Score& score) {
  const auto same_list = [&](const Score& other) { return other.list == score.list; };
  const auto place = place_for(score, scores_);
  const auto rank = static_cast<std::size_t>(std::count_if(scores_.begin(), place, same_list));
  if (rank >= kept_a_list) return std::nullopt;
  scores_.insert(place, score);
  if (static_cast<std::size_t>(std::ranges::count_if(scores_, same_list)) > kept_a_list) {
    scores_.erase(std::prev(std::find_if(scores_.rbegin(), scores_.rend(), same_list).base()));
  }
  return rank;
}

bool ScoreFile::load() {
  std::error_code error;
  if (fs::status(path_, error).type() == fs::file_type::not_found) return true;
  if (const std::uintmax_t size = fs::file_size(path_, error); !error && size > max_scores_bytes)
    return set_aside();

  std::optional<std::string> text;
  try {
    text = read_file(path_, max_scores_bytes);
    const Value document = parse_json(*text, "scores");
    const Value* stated = document.find("version");
    const auto* number = stated != nullptr ? stated->as<std::int64_t>() : nullptr;
    if (number != nullptr && *number > scores_version) {
      trouble_ = {Cause::newer, path_};
      return false;
    }
    std::int64_t version = 0;
    std::vector<Score> scores;
    std::vector<Score> games;
    std::vector<ListKey> keys;
    Form::read({document, ""}, [&](Form& form) {
      form.required("version", version, Whole{1, scores_version}, "Of the format.");
      form.required("scores", scores, ListOf{Described<Score>{}, 0, max_scores_bytes}, "In any order.");
      form.field("games", games, ListOf{Described<Score>{}, 0, max_scores_bytes}, "From the oldest.");
      form.field("keys", keys, ListOf{Described<ListKey>{}, 0, max_scores_bytes}, "From the longest unused.");
    });
    games_ = std::move(games);
    keys_ = std::move(keys);
    scores_.clear();
    for (const Score& score : scores) scores_.insert(place_for(score, scores_), score);
    return true;
  } catch (const InputError&) {
    if (text) return set_aside();
    trouble_ = {Cause::unusable, path_};
    return false;
  }
}

bool ScoreFile::set_aside() {
  std::error_code error;
  fs::path aside;
  for (int number = 1; aside.empty() || fs::exists(aside, error); ++number) {
    aside = fs::path(path_).replace_extension(".damaged-" + std::to_string(number) + ".json");
  }
  fs::rename(path_, aside, error);
  trouble_ = error ? Trouble{Cause::unusable, path_} : Trouble{Cause::damaged, aside};
  return !error;
}

void ScoreFile::save() {
  std::string text;
  JsonWriter json([&](std::string_view piece) { text += piece; });
  const auto write_scores = [&](std::string_view key, const std::vector<Score>& scores) {
    json.key(key).array([&] {
      for (const Score& score : scores) {
        json.object([&] {
          json.field("list", score.list).field("score", score.points).field("wave", score.wave);
          json.field("words_a_minute", score.words_a_minute).field("accuracy", score.accuracy);
          if (score.practice) json.field("practice", true);
        });
      }
    });
  };
  json.object([&] {
    json.field("version", scores_version);
    write_scores("scores", scores_);
    write_scores("games", games_);
    json.key("keys").array([&] {
      for (const ListKey& one : keys_)
        json.object([&] {
          json.field("list", one.list)
              .field("letter", one.key.letter)
              .field("hits", one.key.hits)
              .field("slips", one.key.slips);
        });
    });
  });
  try {
    fs::create_directories(path_.parent_path());
    write_file(path_, text);
  } catch (const std::system_error&) {
    trouble_ = {Cause::unusable, path_};
  }
}

}  // namespace wordfire
