#include "wordfire/view/game_setup.hpp"

#include <set>

#include <fmt/core.h>

#include "muster/core/files.hpp"
#include "muster/core/text.hpp"

#include "wordfire/sim/alphabets.hpp"
#include "wordfire/sim/spelling.hpp"
#include "wordfire/sim/statistics.hpp"

namespace wordfire {
namespace {

// The built-in list as an empty path, then `given` if it is elsewhere, then the folder's lists by name.
std::vector<std::string> word_list_paths(const std::filesystem::path& folder, const std::string& given) {
  std::vector<std::string> paths{""};
  std::error_code error;
  for (std::filesystem::directory_iterator file(folder, error), end; file != end; file.increment(error)) {
    const std::string kind = lower_case(file->path().extension().string());
    if (kind == ".txt" || kind == ".csv" || kind == ".tsv" || kind == ".dic" || kind == ".json")
      paths.push_back(file->path().string());
  }
  std::ranges::sort(paths);
  if (std::ranges::count(paths, given) == 0) paths.insert(paths.begin() + 1, given);
  return paths;
}

constexpr std::string_view language_key = "wordfire.language";
constexpr std::string_view words_key = "wordfire.words";

bool names_its_own_choices(const SettingSources& settings) {
  return settings.stored || settings.config_file ||
         std::ranges::any_of(settings.assignments, [](const std::string& one) {
           return lower_case(trimmed(one)).starts_with("typing");
         });
}

std::size_t stepped(std::size_t index, int step, std::size_t count) { return (index + count + step) % count; }

std::string list_key(const TypingSettings& settings) {
  if (settings.words.empty()) return std::string(say(language_codes, settings.language));
  return "file:" + std::filesystem::path(settings.words).filename().string();
}

// The first script that no font here has, and a letter of it.
std::string lacking_font(const WordList& list) {
  std::set<char32_t> seen;
  for (const std::string& word : list.words) {
    for (std::string_view rest = word; !rest.empty();) {
      const char32_t character = take_character(rest);
      if (!seen.insert(character).second || !category_of(character).starts_with('L') ||
          has_font_for(character))
        continue;
      return fmt::format("{} (U+{:04X})", script_of(character), std::uint32_t{character});
    }
  }
  return "";
}

Notice notice_of(const ScoreFile::Trouble& trouble) {
  constexpr std::array headlines{phrases::scores_damaged, phrases::scores_newer, phrases::scores_unusable};
  return {headlines.at(static_cast<std::size_t>(trouble.cause)), trouble.path.string()};
}

}  // namespace

GameSetup::GameSetup(const TypingScene& scene) : played_(&scene.settings()), chosen_(scene.settings()) {
  try {
    const std::vector<ListMessage>& warnings = scene.word_list().warnings;
    if (!warnings.empty()) notice_ = {phrases::words_skipped, warnings.front().text(language())};
    if (std::string lacking = lacking_font(scene.word_list()); !lacking.empty())
      notice_ = {phrases::font_lacking, std::move(lacking)};
  } catch (const InputError&) {
    // Only a save or a replay can start with a missing word list, since its state holds the words.
    notice_ = {phrases::words_gone, std::exchange(chosen_.words, {})};
  }
}

void GameSetup::recall_choices(const GameShell& shell) {
  for (const std::string& code : {std::string(shell.language()), shell.remembered(language_key)}) {
    if (const auto found = std::ranges::find(language_codes, code); found != language_codes.end())
      chosen_.language = static_cast<Language>(found - language_codes.begin());
  }
  chosen_.words = shell.remembered(words_key);
  if (std::error_code unknown;
      !chosen_.words.empty() && !std::filesystem::is_regular_file(chosen_.words, unknown))
    notice_ = {phrases::words_gone, std::exchange(chosen_.words, {})};
}

void GameSetup::open(const Frame& frame, bool at_title) {
  if (std::exchange(opened_, true)) return;
  if (at_title && !names_its_own_choices(frame.launch.settings)) recall_choices(*frame.shell);
  const std::optional<std::filesystem::path> folder = user_data_folder("muster");
  if (!folder) {
    notice_ = {phrases::scores_unusable, "$HOME"};
    return;
  }
  lists_folder_ = *folder / "words";
  scores_.emplace(*folder / "typing-scores.json");
  show_scores();
}

std::string GameSetup::list_name() const {
  if (chosen_.words.empty()) return std::string(say(phrases::built_in, language()));
  return std::filesystem::path(chosen_.words).filename().string();
}

bool GameSetup::unchanged() const {
  return chosen_.language == played_->language && chosen_.words == played_->words &&
         played_->practice.empty();
}

void GameSetup::step_language(GameShell& shell, int step) {
  chosen_.language =
      static_cast<Language>(stepped(static_cast<std::size_t>(language()), step, language_codes.size()));
  shell.remember(language_key, say(language_codes, language()));
  notice_.reset();
  show_scores();
}

void GameSetup::step_words(GameShell& shell, int step) {
  const std::vector<std::string> paths =
      word_list_paths(lists_folder_, played_->words.empty() ? chosen_.words : played_->words);
  chosen_.words = paths[stepped(std::ranges::find(paths, chosen_.words) - paths.begin(), step, paths.size())];
  std::error_code unknown;
  shell.remember(words_key,
                 chosen_.words.empty() ? "" : std::filesystem::absolute(chosen_.words, unknown).string());
  notice_.reset();
  show_scores();
}

Notice GameSetup::practice_hint() const {
  if (history_.weakest_keys.empty()) return {phrases::nothing_to_practise, ""};
  std::string letters;
  for (const KeyRecord& key : history_.weakest_keys) (letters += key.letter) += ' ';
  return {phrases::practice_hint, std::string(trimmed(letters))};
}

void GameSetup::start(const Frame& frame, Start where) {
  if (where == Start::practice && history_.weakest_keys.empty()) {
    notice_ = practice_hint();
    return;
  }
  const bool at_title = where == Start::title;
  Launch next = frame.launch;
  const auto assign = [&](const std::string& key, const std::string& value) {
    std::erase_if(next.settings.assignments, [&](const std::string& one) { return one.starts_with(key); });
    next.settings.assignments.push_back(key + value);
  };
  assign("typing.language=", in_quotes(say(language_codes, language())));
  assign("typing.words=", in_quotes(chosen_.words));
  assign("typing.practice=", in_quotes(where == Start::practice ? practice_hint().detail : ""));
  assign("typing.title=", at_title ? "true" : "false");
  try {
    TypingScene trial;
    configure(trial, next.settings);
    trial.word_list();
  } catch (const InputError& error) {
    // A list that has gone bad since this game began must not bar the way to choosing another.
    if (!at_title || chosen_.words.empty()) {
      const auto* of_list = dynamic_cast<const WordListError*>(&error);
      notice_ = {phrases::cannot_start, of_list != nullptr ? of_list->text(language()) : error.what()};
      return;
    }
    chosen_.words.clear();
    return start(frame, where);
  }
  frame.requests.next = std::move(next);
}

void GameSetup::record(const Frame& frame) {
  const World& world = frame.world;
  const auto& progress = world.singleton<Progress>();
  if (!scores_ || frame.altered || !played_->waves || progress.score == 0 || std::exchange(recorded_, true))
    return;
  const Stretch total = world.singleton<Statistics>().total();
  best_scores_.rank = scores_->record({list_key(*played_), progress.score, progress.wave,
                                       total.words_a_minute(), total.accuracy(), !played_->practice.empty()},
                                      world.singleton<Statistics>().keys);
  show_scores();
}

void GameSetup::show_scores() {
  if (!scores_) return;
  best_scores_.best = scores_->best(list_key(chosen_));
  history_ = {scores_->games(list_key(chosen_)), scores_->weakest_keys(list_key(chosen_), keys_practised)};
  if (scores_->trouble()) notice_ = notice_of(*scores_->trouble());
}

}  // namespace wordfire
