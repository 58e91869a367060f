// Everything that the game says, in its three languages.
#pragma once

#include "wordfire/sim/word_list.hpp"

namespace wordfire {

namespace phrases {
inline constexpr Phrase language_name{"English", "Русский", "Deutsch"};
inline constexpr Phrase title{"WORDFIRE", "СЛОВОСТРЕЛ", "WORTFEUER"};
inline constexpr Phrase tagline{"Type a word to shoot it down.", "Наберите слово, чтобы сбить его.",
                                "Tippe ein Wort, um es abzuschießen."};
inline constexpr Phrase play{"Play", "Играть", "Spielen"};
inline constexpr Phrase language{"Language", "Язык", "Sprache"};
inline constexpr Phrase words{"Words", "Слова", "Wörter"};
inline constexpr Phrase built_in{"built-in", "встроенные", "eingebaut"};
inline constexpr Phrase settings{"Settings", "Настройки", "Einstellungen"};
inline constexpr Phrase leave{"Leave", "Выйти", "Beenden"};
inline constexpr Phrase paused{"Paused", "Пауза", "Pause"};
inline constexpr Phrase resume{"Resume", "Продолжить", "Weiter"};
inline constexpr Phrase restart{"New game", "Новая игра", "Neues Spiel"};
inline constexpr Phrase to_title{"Title screen", "На заставку", "Titelbild"};
inline constexpr Phrase help{
    "Whole words fire by themselves. Space fires a begun word, Backspace edits, Esc pauses.",
    "Целое слово стреляет само. Пробел — выстрел раньше, Backspace — стереть, Esc — пауза.",
    "Ganze Wörter feuern von selbst. Leertaste feuert früher, Rücktaste löscht, Esc pausiert."};
inline constexpr Phrase own_lists{"Put your own lists (.txt, .csv or Monkeytype .json) in",
                                  "Свои списки (.txt, .csv или .json из Monkeytype) положите в папку",
                                  "Eigene Listen (.txt, .csv oder Monkeytype-.json) gehören in"};
inline constexpr Phrase plain{"Scout", "Разведчик", "Späher"};
inline constexpr Phrase plain_hint{"one word", "одно слово", "ein Wort"};
inline constexpr Phrase fast{"Dart", "Стрела", "Pfeil"};
inline constexpr Phrase fast_hint{"short and fast", "очень быстрая", "kurz und schnell"};
inline constexpr Phrase armoured{"Bulwark", "Броненосец", "Bollwerk"};
inline constexpr Phrase armoured_hint{"type it again", "наберите снова", "mehrmals tippen"};
inline constexpr Phrase phrase{"Carrier", "Крейсер", "Kreuzer"};
inline constexpr Phrase phrase_hint{"several words", "несколько слов", "mehrere Wörter"};
inline constexpr Phrase splitter{"Cluster", "Рой", "Schwarm"};
inline constexpr Phrase splitter_hint{"breaks apart", "распадается", "zerfällt"};
inline constexpr Phrase boss{"Flagship", "Флагман", "Flaggschiff"};
inline constexpr Phrase boss_hint{"every fifth wave", "раз в пять волн", "jede fünfte Welle"};
inline constexpr Phrase boss_warning{"A flagship is coming", "Приближается флагман", "Ein Flaggschiff naht"};
inline constexpr Phrase seed{"Seed", "Сид", "Startwert"};
inline constexpr Phrase wave{"Wave", "Волна", "Welle"};
inline constexpr Phrase score{"Score", "Очки", "Punkte"};
inline constexpr Phrase streak{"Streak", "Серия", "Serie"};
inline constexpr Phrase best_streak{"Best streak", "Лучшая серия", "Beste Serie"};
inline constexpr Phrase speed{"Words a minute", "Слов в минуту", "Wörter pro Minute"};
inline constexpr Phrase speed_unit{"wpm", "сл/мин", "WpM"};
inline constexpr Phrase accuracy{"Accuracy", "Точность", "Genauigkeit"};
inline constexpr Phrase slips{"slips", "опечатки", "Tippfehler"};
inline constexpr Phrase game_over{"Game over", "Игра окончена", "Spiel vorbei"};
inline constexpr Phrase new_best{"A new best score!", "Новый рекорд!", "Neuer Rekord!"};
inline constexpr Phrase best_scores{"Best scores", "Рекорды", "Bestenliste"};
inline constexpr Phrase no_scores{"None yet", "Пока нет", "Noch leer"};
inline constexpr Phrase weakest_keys{"Weakest keys", "Слабые клавиши", "Schwächste Tasten"};
inline constexpr Phrase slips_of_presses{"Slips / presses", "Опечатки / всего", "Fehler / Anschläge"};
inline constexpr Phrase back{"Back", "Назад", "Zurück"};
inline constexpr Phrase progress{"Progress", "Успехи", "Fortschritt"};
inline constexpr Phrase practice{"Practice", "Тренировка", "Üben"};
inline constexpr Phrase practice_over{"Practice over", "Тренировка окончена", "Übung vorbei"};
inline constexpr Phrase practice_hint{"Practice deals the words that have most of your weakest keys:",
                                      "В тренировке будут слова с вашими слабыми клавишами:",
                                      "Zum Üben kommen die Wörter mit deinen schwächsten Tasten:"};
inline constexpr Phrase nothing_to_practise{
    "No key has slipped yet with these words. Play a game first.",
    "С этими словами ещё не было опечаток. Сначала сыграйте.",
    "Mit diesen Wörtern gab es noch keinen Tippfehler. Spiele erst einmal."};
inline constexpr Phrase games{"Games", "Игр", "Spiele"};
inline constexpr Phrase fastest{"Fastest game", "Лучший темп", "Schnellstes Spiel"};
inline constexpr Phrase lately{"Last five", "Последние пять", "Letzte fünf"};
inline constexpr Phrase since_first{"Speed gained", "Прирост темпа", "Tempo-Gewinn"};
inline constexpr Phrase no_games{"Each game that you play is added here.", "Здесь появится каждая ваша игра.",
                                 "Jedes deiner Spiele erscheint hier."};
inline constexpr Phrase no_weak_keys{"None", "Таких нет", "Keine"};
inline constexpr Phrase scores_damaged{"The file of best scores was damaged. It has been kept as",
                                       "Файл рекордов был повреждён. Он сохранён как",
                                       "Die Bestenliste war beschädigt. Sie wurde aufbewahrt als"};
inline constexpr Phrase scores_newer{
    "Scores are not saved, because a newer version of the game wrote",
    "Рекорды не сохраняются: файл записан более новой версией игры",
    "Punkte werden nicht gespeichert, denn eine neuere Version des Spiels schrieb"};
inline constexpr Phrase scores_unusable{
    "Scores are not saved, because this cannot be read or written:",
    "Рекорды не сохраняются: не удаётся прочитать или записать",
    "Punkte werden nicht gespeichert, denn dies ist nicht les- oder schreibbar:"};
inline constexpr Phrase cannot_start{
    "The game cannot start:", "Не удаётся начать игру:", "Das Spiel kann nicht starten:"};
inline constexpr Phrase words_gone{
    "The next game gets the built-in words, because this cannot be read:",
    "В следующей игре будут встроенные слова: не удаётся прочитать",
    "Das nächste Spiel nimmt die eingebauten Wörter, denn dies ist nicht lesbar:"};
inline constexpr Phrase font_lacking{"These words need a font that is not installed, for the script:",
                                     "Для этих слов нужен шрифт, которого нет. Письменность:",
                                     "Für diese Wörter fehlt eine Schriftart. Die Schrift heißt:"};
inline constexpr Phrase words_skipped{
    "Part of the list was left out:", "Часть списка пропущена:", "Ein Teil der Liste wurde ausgelassen:"};
}  // namespace phrases

// The number with the language's thousands separator.
std::string grouped(std::uint64_t number, Language language);

// Rounded down, so that only a faultless game shows 100%.
std::string percent(float part);

std::string rounded(float number);

}  // namespace wordfire
