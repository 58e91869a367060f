#include "wordfire/sim/list_messages.hpp"

#include <fmt/core.h>

#include "wordfire/sim/word_list.hpp"

namespace wordfire {
namespace {

struct Wording {
  Phrase problem;
  Phrase remedy = {};
};

constexpr Phrase give_a_word{"give at least one word that can be played",
                             "нужно хотя бы одно пригодное слово",
                             "mindestens ein spielbares Wort ist nötig"};
constexpr Phrase json_form{R"(write it as {{"words": ["one", "two"]}})",
                           R"(запишите его как {{"words": ["раз", "два"]}})",
                           R"(schreibe sie als {{"words": ["eins", "zwei"]}})"};

// In the order of ListProblem.
constexpr std::array wordings{
    Wording{{"cannot be read", "не удаётся прочитать", "ist nicht lesbar"},
            {"name a file of at most {mebibytes} MiB", "укажите файл размером до {mebibytes} МиБ",
             "wähle eine Datei bis {mebibytes} MiB"}},
    Wording{{"is not UTF-8", "кодировка не UTF-8", "ist kein UTF-8"},
            {"save the file as UTF-8", "сохраните файл в UTF-8", "speichere die Datei als UTF-8"}},
    Wording{{"has too many words", "слишком много слов", "hat zu viele Wörter"},
            {"the limit is {words}", "предел: {words}", "die Grenze ist {words}"}},
    Wording{{"is empty: it has no words", "пусто: слов нет", "ist leer"}, give_a_word},
    Wording{{R"(has nothing that can be typed as a word, only such as "{example}")",
             "нет слов, которые можно набрать, только вроде «{example}»",
             "hat keine tippbaren Wörter, nur etwa „{example}“"},
            give_a_word},
    Wording{{"has only words of more than {letters} letters", "все слова длиннее {letters} букв",
             "hat nur Wörter mit mehr als {letters} Buchstaben"},
            give_a_word},
    Wording{{"is not valid JSON", "ошибка в JSON", "ist kein gültiges JSON"}, json_form},
    Wording{{"has a number that is too large", "слишком большое число", "enthält eine zu große Zahl"},
            json_form},
    Wording{{R"(has no list called "words")", R"(нет списка "words")", R"(hat keine Liste namens "words")"},
            json_form},
    Wording{{"is not text", "это не текст", "ist kein Text"}, json_form},
    Wording{{R"(skipped {count} with symbols or mixed alphabets, such as "{example}")",
             "пропущено со знаками или смесью алфавитов: {count}, например «{example}»",
             "{count} mit Symbolen oder gemischten Alphabeten ausgelassen, etwa „{example}“"}},
    Wording{{R"(skipped the heading "{example}")", "пропущен заголовок «{example}»",
             "Überschrift „{example}“ ausgelassen"}},
    Wording{{R"(has several columns, and only the one that starts with "{example}" is played)",
             "столбцов несколько, взят тот, что начинается с «{example}»",
             "hat mehrere Spalten; gespielt wird die ab „{example}“"},
            {"put # before a heading, or save one word a line",
             "поставьте # перед заголовком или пишите по слову в строке",
             "setze # vor eine Überschrift, oder schreibe ein Wort je Zeile"}},
    Wording{{R"(skipped {count} word{s} of more than {letters} letters, such as "{example}")",
             "пропущено слов длиннее {letters} букв: {count}, например «{example}»",
             "{count} mit mehr als {letters} Buchstaben ausgelassen, etwa „{example}“"}}};
static_assert(wordings.size() == static_cast<std::size_t>(ListProblem::skipped_overlong) + 1);

std::string part_of(const ListMessage& message, Phrase Wording::*part, Language language) {
  return fmt::format(
      fmt::runtime(say(wordings.at(static_cast<std::size_t>(message.problem)).*part, language)),
      fmt::arg("count", message.count), fmt::arg("s", message.count == 1 ? "" : "s"),
      fmt::arg("example", message.example), fmt::arg("letters", max_word_letters),
      fmt::arg("words", max_list_words), fmt::arg("mebibytes", max_list_bytes >> 20U));
}

}  // namespace

std::string ListMessage::text(Language language) const {
  const std::string remedy = part_of(*this, &Wording::remedy, language);
  return fmt::format("{}: {}{}{}", place, part_of(*this, &Wording::problem, language),
                     remedy.empty() ? "" : "; ", remedy);
}

WordListError::WordListError(ListMessage cause)
    : InputError(cause.place, part_of(cause, &Wording::problem, Language::english),
                 part_of(cause, &Wording::remedy, Language::english)),
      message_(std::make_shared<ListMessage>(std::move(cause))) {}

WordListError::WordListError(const muster::InputError& error, const std::string& path)
    : InputError(error),
      message_(std::make_shared<ListMessage>(ListMessage{ListProblem::unreadable, path})) {}

}  // namespace wordfire
