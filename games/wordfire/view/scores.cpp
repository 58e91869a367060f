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

constexpr std::int64_t scores_version = 1;
constexpr std::size_t max_scores_bytes = std::size_t{4} << 20U;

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
}

ScoreFile::ScoreFile(fs::path path) : path_(std::move(path)) { load(); }

std::vector<Score> ScoreFile::best(std::string_view list) const {
  std::vector<Score> found;
  for (const Score& score : scores_) {
    if (score.list == list && found.size() < kept_a_list) found.push_back(score);
  }
  return found;
}

std::optional<std::size_t> ScoreFile::record(const Score& score) {
  // Another window may have saved since the last reading.
  const bool may_save = load();
  const auto same_list = [&](const Score& other) { return other.list == score.list; };
  const auto place = place_for(score, scores_);
  const auto rank = static_cast<std::size_t>(std::count_if(scores_.begin(), place, same_list));
  if (rank >= kept_a_list) return std::nullopt;
  scores_.insert(place, score);
  if (static_cast<std::size_t>(std::ranges::count_if(scores_, same_list)) > kept_a_list) {
    scores_.erase(std::prev(std::find_if(scores_.rbegin(), scores_.rend(), same_list).base()));
  }
  if (may_save) save();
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
    Form::read({document, ""}, [&](Form& form) {
      form.required("version", version, Whole{scores_version, scores_version}, "Of the format.");
      form.required("scores", scores, ListOf{Described<Score>{}, 0, max_scores_bytes}, "In any order.");
    });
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
  json.object([&] {
    json.field("version", scores_version).key("scores").array([&] {
      for (const Score& score : scores_) {
        json.object([&] {
          json.field("list", score.list).field("score", score.points).field("wave", score.wave);
          json.field("words_a_minute", score.words_a_minute).field("accuracy", score.accuracy);
        });
      }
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
