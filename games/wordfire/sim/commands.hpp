// What a player or a script can do in the typing game.
#pragma once

#include "muster/scene/command.hpp"

#include "wordfire/sim/components.hpp"

namespace wordfire {

inline constexpr std::size_t max_command_text = 1024;

/// The most enemies among which `spawn_enemy` adds another.
inline constexpr std::size_t max_scripted_enemies = 100;

struct Type {
  static constexpr std::string_view name = "type";
  std::string text;
};

struct ClearLine {
  static constexpr std::string_view name = "clear_line";
};

struct Submit {
  static constexpr std::string_view name = "submit";
  std::string text;
};

struct SpawnEnemy {
  static constexpr std::string_view name = "spawn_enemy";
  std::vector<std::vector<std::string>> layers;
  Vec2 position;
  std::uint32_t armour = 0;
  float speed = 0;
};

/// Any text of up to `longest` bytes, even none, and even with control codes.
struct AnyText {
  std::size_t longest = max_command_text;

  void read(const Place& place, std::string& member) const;
  static Value write(const std::string& member) { return {member}; }
  std::string expects() const;
};

void add_typing_commands(CommandTable& table);

}  // namespace wordfire
