#include "wordfire/view/entry.hpp"

#include "wordfire/view/typing_view.hpp"

namespace wordfire {
namespace {

std::string listed_words(const Scene& scene) {
  std::string lines;
  for (const std::string& word : static_cast<const TypingScene&>(scene).word_list().words)
    (lines += word) += '\n';
  return lines;
}

}  // namespace

SceneEntry entry() {
  SceneEntry game = scene_entry<TypingScene, TypingView>("typing", "The word shooter.");
  game.title = "Wordfire";
  game.size = {static_cast<int>(field_size.x), static_cast<int>(field_size.y)};
  game.file_options = {{"--words",
                        "typing.words",
                        "Your own word list: UTF-8 text, a table, or Monkeytype's JSON.",
                        {".txt", ".csv", ".tsv", ".dic", ".json"}}};
  game.listings = {{"--list-words", "Print the word list as loaded, and exit.", listed_words}};
  return game;
}

}  // namespace wordfire
