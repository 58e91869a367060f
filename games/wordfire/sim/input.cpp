#include "wordfire/sim/input.hpp"

#include "wordfire/sim/flight.hpp"
#include "wordfire/sim/matching.hpp"
#include "wordfire/sim/spelling.hpp"
#include "wordfire/sim/statistics.hpp"

namespace wordfire {
namespace {

constexpr std::uint32_t points_a_letter = 10;
constexpr std::uint32_t partial_points_a_letter = 5;

// Room for the longest word with every letter spelled as two.
constexpr std::size_t max_line_characters = 2 * max_word_letters;

std::size_t characters_in(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

class InputHandler {
 public:
  InputHandler(World& world, Events<Answered> answers)
      : world_(world),
        answers_(answers),
        keyboard_(world.singleton<Keyboard>()),
        progress_(world.singleton<Progress>()),
        statistics_(world.singleton<Statistics>()),
        open_(open_words(world)) {}

  void take(const Entry& entry) {
    switch (entry.form) {
      case Entry::Form::keys: return press_all(entry.text);
      case Entry::Form::word: return submit_word(normalised_text(entry.text));
      case Entry::Form::clear: return keep(0);
    }
  }

  void fire_if_certain() {
    const Spelling typed = spell(keyboard_.line);
    if (!fires_by_itself(open_, typed.key)) return;
    keyboard_.line.clear();
    keyboard_.space_due = shoot(typed);
  }

 private:
  void press_all(std::string_view keys) {
    while (!keys.empty()) {
      const std::string_view before = keys;
      const char32_t character = take_character(keys);
      if (character == U'\b') {
        const std::vector<Letter> letters = spell(keyboard_.line).letters;
        keep(letters.size() < 2 ? 0 : letters[letters.size() - 2].text_end);
      } else if (class_of(character) == CharacterClass::space) {
        submit_line();
      } else if (class_of(character) != CharacterClass::invisible) {
        write(before.substr(0, before.size() - keys.size()));
      }
    }
  }

  void keep(std::size_t bytes) {
    answers_.emit({keyboard_.line.empty() ? Answer::idle : Answer::erased, {}});
    keyboard_.line.resize(bytes);
    keyboard_.space_due = false;
  }

  void write(std::string_view character) {
    keyboard_.space_due = false;
    const std::string before = spell(keyboard_.line).key;
    const bool fits = characters_in(keyboard_.line) < max_line_characters;
    if (fits) keyboard_.line = normalised_text(keyboard_.line + std::string(character));
    const std::string after = spell(keyboard_.line).key;

    if (const OpenWord* begun = fits ? first_begun(open_, after) : nullptr) {
      ++statistics_.now().good_keys;
      const Spelling word = spell(begun->word->text);
      const std::size_t done = word.letters_within(after.size());
      if (done > 0 && word.letters[done - 1].key_end == after.size()) {
        ++statistics_.key(word.letters[done - 1].lower_case).hits;
      }
      answers_.emit({Answer::good, begun->at});
      return fire_if_certain();
    }
    ++statistics_.now().slips;
    count_slip_after(before);
    answers_.emit({Answer::slip, {}});
  }

  // Before the first letter there is no telling which of several words was meant.
  void count_slip_after(const std::string& key) {
    const OpenWord* meant = key.empty() && open_.size() > 1 ? nullptr : first_begun(open_, key);
    if (meant == nullptr) return;
    const Spelling word = spell(meant->word->text);
    const std::size_t due = word.letters_within(key.size());
    if (due < word.letters.size()) ++statistics_.key(word.letters[due].lower_case).slips;
  }

  void submit_line() {
    const Spelling typed = spell(std::exchange(keyboard_.line, {}));
    const bool due = std::exchange(keyboard_.space_due, false);
    if (typed.key.empty()) answers_.emit({Answer::idle, {}});
    if (typed.key.empty() ? due : shoot(typed)) {
      ++statistics_.now().good_keys;
      ++statistics_.now().characters;
    } else if (!typed.key.empty()) {
      ++statistics_.now().slips;
    }
  }

  void submit_word(const std::string& text) {
    if (text.empty()) return;
    const Spelling typed = spell(text);
    const auto keys = static_cast<std::uint32_t>(typed.letters.size() + 1);
    if (shoot(typed)) {
      statistics_.now().good_keys += keys;
      ++statistics_.now().characters;
    } else {
      statistics_.now().slips += keys;
    }
  }

  /// Returns whether the text matched anything.
  bool shoot(const Spelling& typed) {
    const std::optional<Match> match = best_match(open_, typed.key);
    if (!match) {
      progress_.streak = 0;
      answers_.emit({Answer::missed, {}});
      return false;
    }
    const OpenWord& open = match->open;
    const std::uint32_t rate = match->exact ? points_a_letter : partial_points_a_letter;
    const Target target{open.enemy, claim(open), rate * match->letters * progress_.multiplier(),
                        progress_.shots_fired++};
    world_.create(Shot{}, Position{muzzle}, Velocity{homing_velocity(muzzle, open.at)}, target);
    statistics_.best_streak = std::max(statistics_.best_streak, ++progress_.streak);
    statistics_.now().characters += static_cast<std::uint32_t>(typed.letters.size());
    statistics_.recent_letters += static_cast<float>(open.word->letters);
    answers_.emit({Answer::fired, open.at});
    open_ = open_words(world_);
    return true;
  }

  /// Assigns the next shot to the enemy's armour, or else to the word, and returns its Target::slot.
  std::uint32_t claim(const OpenWord& open) {
    if (auto armour = world_.find<Armour>(open.enemy); armour && armour->left > armour->incoming) {
      ++armour->incoming;
      world_.set(open.enemy, *armour);
      return Target::armour;
    }
    Words words = world_.get<Words>(open.enemy);
    words.states[open.slot] = WordState::claimed;
    world_.set(open.enemy, words);
    return open.slot;
  }

  World& world_;
  Events<Answered> answers_;
  Keyboard& keyboard_;
  Progress& progress_;
  Statistics& statistics_;
  std::vector<OpenWord> open_;
};

}  // namespace

void take_input(World& world, Events<Answered> answers) {
  auto& keyboard = world.singleton<Keyboard>();
  if (keyboard.waiting.empty() && keyboard.line.empty()) return;
  InputHandler handler(world, answers);
  for (const Entry& entry : keyboard.waiting) handler.take(entry);
  keyboard.waiting.clear();
  // The typed line may now fire, if the longer word that it was the start of has left the field.
  handler.fire_if_certain();
}

}  // namespace wordfire
