#include "wordfire/sim/commands.hpp"

#include <fmt/core.h>

#include "wordfire/sim/enemies.hpp"
#include "wordfire/sim/input.hpp"
#include "wordfire/sim/spelling.hpp"

namespace wordfire {
namespace {

constexpr std::string_view game_over = "the game is over";

/// The rule for a field that is one word. It is stored normalised.
struct OneWord {
  static void read(const Place& place, std::string& member) {
    const auto* text = place.value.as<std::string>();
    if (text == nullptr || text->size() > max_command_text) place.expected(expects());
    for (std::string_view rest = *text; !rest.empty();) {
      if (class_of(take_character(rest)) == CharacterClass::space) place.expected(expects());
    }
    member = normalised_text(*text);
    if (member.empty() || spell(member).letters.size() > max_word_letters) place.expected(expects());
  }
  static Value write(const std::string& member) { return {member}; }
  static std::string expects() {
    return fmt::format("a word of 1 to {} letters, without spaces", max_word_letters);
  }
};

Refusal hand_in(World& world, Entry entry) {
  if (is_over(world)) return std::string(game_over);
  world.singleton<Keyboard>().waiting.push_back(std::move(entry));
  return {};
}

Kind kind_of(const SpawnEnemy& command) {
  if (command.layers.size() > 1) return Kind::boss;
  if (command.armour > 0) return Kind::armoured;
  return command.layers.front().size() > 1 ? Kind::phrase : Kind::plain;
}

Refusal spawn_enemy(World& world, const SpawnEnemy& command, Random /*random*/) {
  if (is_over(world)) return std::string(game_over);
  if (world.count<Enemy>() >= max_scripted_enemies) {
    return fmt::format("the field already holds {} enemies", max_scripted_enemies);
  }
  EnemyBlueprint blueprint{.kind = kind_of(command), .armour = command.armour};
  for (const std::vector<std::string>& words : command.layers) {
    Layer& layer = blueprint.layers.emplace_back();
    for (const std::string& word : words) layer.add(world.singleton<Deck>().add(word));
  }
  launch(world, blueprint, command.position, command.speed);
  return {};
}

}  // namespace

void AnyText::read(const Place& place, std::string& member) const {
  const auto* text = place.value.as<std::string>();
  if (text == nullptr || text->size() > longest) place.expected(expects());
  member = *text;
}

std::string AnyText::expects() const { return fmt::format("text of up to {} bytes", longest); }

void add_typing_commands(CommandTable& table) {
  table.add<Type>(
      "Presses keys, as a player does.",
      [](Form& form, Type& command) {
        form.required("text", command.text, AnyText{},
                      R"(A space or `\n` submits the line, and `\b` is Backspace.)");
      },
      [](World& world, const Type& command, Random) {
        return hand_in(world, {Entry::Form::keys, command.text});
      });
  table.add<ClearLine>(
      "Erases the whole line.", [](Form&, ClearLine&) {},
      [](World& world, const ClearLine&, Random) {
        return hand_in(world, {Entry::Form::clear, {}});
      });
  table.add<Submit>(
      "Submits a whole word, and leaves the line as it is.",
      [](Form& form, Submit& command) {
        form.required("text", command.text, AnyText{}, "The word. An empty one is ignored.");
      },
      [](World& world, const Submit& command, Random) {
        return hand_in(world, {Entry::Form::word, command.text});
      });
  table.add<SpawnEnemy>(
      "Adds an enemy.",
      [](Form& form, SpawnEnemy& command) {
        form.required("layers", command.layers, ListOf{ListOf{OneWord{}, 1, max_layer_words}, 1, max_layers},
                      "Its words, layer by layer.");
        form.required("pos", command.position, Pair{{-10000, 10000}},
                      "Where, as [x, y] on the 800 by 600 field.");
        form.field("armour", command.armour, Whole{0, 1000}, "How many hits it absorbs.");
        form.field("speed", command.speed, Number{0, 10000}, "Pixels a second, downward.");
      },
      spawn_enemy);
}

}  // namespace wordfire
