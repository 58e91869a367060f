#include "wordfire/sim/scene.hpp"

#include "wordfire/sim/commands.hpp"
#include "wordfire/sim/damage.hpp"
#include "wordfire/sim/deck.hpp"
#include "wordfire/sim/flight.hpp"
#include "wordfire/sim/input.hpp"
#include "wordfire/sim/spelling.hpp"
#include "wordfire/sim/statistics.hpp"
#include "wordfire/sim/waves.hpp"

namespace wordfire {
namespace {

void dump_enemy(const World& world, Entity enemy, JsonWriter& json) {
  const Words words = world.get<Words>(enemy);
  json.field("pos", world.get<Position>(enemy).at)
      .field("armour", world.find<Armour>(enemy).value_or(Armour{}).left)
      .field("layer", world.find<BossLayers>(enemy).value_or(BossLayers{}).shown);
  json.key("words").array([&] {
    for (std::uint32_t slot = 0; slot < words.layer.count; ++slot) {
      if (words.states[slot] != WordState::struck)
        json.value(world.singleton<Deck>().words[words.layer.ids[slot]].text);
    }
  });
}

void dump_statistics(const Statistics& statistics, JsonWriter& json) {
  constexpr std::size_t keys_listed = 5;
  const Stretch total = statistics.total();
  json.field("words_a_minute", total.words_a_minute())
      .field("accuracy", total.accuracy())
      .field("characters", total.characters)
      .field("slips", total.slips)
      .field("best_streak", statistics.best_streak);
  json.key("weakest_keys").array([&] {
    for (const KeyRecord& key : statistics.weakest_keys(keys_listed)) json.value(key.letter);
  });
}

}  // namespace

void TypingScene::declare_settings(Form& form) {
  constexpr std::size_t longest_path = 4096;
  form.field("typing.language", settings_.language, Choice{{language_codes.begin(), language_codes.end()}},
             "Of the menus and the built-in word list.");
  form.field("typing.words", settings_.words, AnyText{longest_path},
             "The file of a word list to use in place of the built-in one. `--words FILE` sets it.");
  form.field("typing.practice", settings_.practice, AnyText{256},
             "Letters to practise. Only the words that have most of them are dealt, and the game sets no "
             "best score.");
  form.field("typing.waves", settings_.waves, Flag{},
             "Whether enemies come by themselves. Off is for scripts.");
  form.field("typing.title", settings_.title, Flag{},
             "Whether a game with waves waits at the title, in a window.");
}

void TypingScene::add_systems(Schedule& schedule) const {
  schedule.add<run_waves>("waves").while_exists<Playing>().while_exists<Waves>();
  schedule.add<keep_time>("time").while_exists<Playing>();
  schedule.add<take_input>("input").while_exists<Playing>();
  schedule.add<move>("movement").while_exists<Playing>();
  schedule.add<breach>("breach").while_exists<Playing>();
  schedule.add<home>("homing");
  schedule.add<damage>("damage").while_exists<Hit>();
  schedule.add<clean_up>("cleanup");
}

std::vector<std::string_view> TypingScene::revisions() const {
  return {"More spellings of a word count as the same."};
}

void TypingScene::complete(World& world, std::size_t revision) const {
  if (revision >= 1 || world.find_singleton<Deck>() == nullptr) return;
  for (Word& word : world.singleton<Deck>().words) {
    if (!is_spellable(word.text)) continue;
    if (std::string key = spell(word.text).key; !key.empty()) word.key = std::move(key);
  }
}

void TypingScene::add_commands(CommandTable& table) const { add_typing_commands(table); }

void TypingScene::populate(World& world, Random random) const {
  world.set_singleton(deal(
      settings_.practice.empty() ? word_list() : words_to_practise(word_list(), settings_.practice), random));
  world.set_singleton(Progress{});
  world.set_singleton(Playing{});
  world.set_singleton(Keyboard{});
  world.set_singleton(Statistics{});
  if (settings_.waves) world.set_singleton(Waves{});
}

void TypingScene::dump(const World& world, JsonWriter& json) const {
  const auto& progress = world.singleton<Progress>();
  json.field("lives", progress.lives)
      .field("score", progress.score)
      .field("wave", progress.wave)
      .field("over", is_over(world))
      .field("shots", world.count<Shot>())
      .field("streak", progress.streak)
      .field("line", world.singleton<Keyboard>().line);
  json.key("enemies").array([&] {
    for (const Entity enemy : entities_by_index<Enemy>(world))
      json.object([&] { dump_enemy(world, enemy, json); });
  });
  json.key("statistics").object([&] { dump_statistics(world.singleton<Statistics>(), json); });
}

const WordList& TypingScene::word_list() const {
  if (!word_list_) {
    word_list_ =
        settings_.words.empty() ? built_in_words(settings_.language) : read_word_list(settings_.words);
  }
  return *word_list_;
}

}  // namespace wordfire
