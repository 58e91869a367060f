// Typing: enemies carry words, and typing a word shoots its enemy.
#pragma once

#include "muster/scene/scene.hpp"

#include "wordfire/sim/components.hpp"
#include "wordfire/sim/word_list.hpp"

namespace wordfire {

struct TypingSettings {
  Language language = Language::english;
  std::string words;     ///< A file's path, or empty for the language's built-in list.
  std::string practice;  ///< Letters.
  bool waves = true;
  bool title = true;
};

class TypingScene : public Scene {
 public:
  void declare_settings(Form& form) override;
  void add_systems(Schedule& schedule) const override;
  void add_commands(CommandTable& table) const override;
  void populate(World& world, Random random) const override;
  bool finished(const World& world) const override { return is_over(world); }
  void dump(const World& world, JsonWriter& json) const override;
  Refusal check(const World& world) const override;
  Refusal check_edit(const World& world, Entity edited) const override;
  std::vector<std::string_view> revisions() const override;
  void complete(World& world, std::size_t revision) const override;

  const TypingSettings& settings() const { return settings_; }

  /// The list that the settings name, read on first use. Throws InputError.
  const WordList& word_list() const;

 private:
  TypingSettings settings_;
  mutable std::optional<WordList> word_list_;
};

}  // namespace wordfire
