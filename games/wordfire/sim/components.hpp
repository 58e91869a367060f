// What enemies and shots are made of, the game's singletons, and the field that they are on.
#pragma once

#include "muster/ecs/world.hpp"

namespace wordfire {

using namespace muster;
MUSTER_SAVED_NAMESPACE("typing");

inline constexpr Vec2 field_size{800, 600};
inline constexpr Vec2 muzzle{400, 570};
inline constexpr float defence_line = 540;
inline constexpr std::uint32_t starting_lives = 3;

struct Position {
  Vec2 at;
};
MUSTER_COMPONENT(Position, at);

/// In pixels a second.
struct Velocity {
  Vec2 value;
};
MUSTER_COMPONENT(Velocity, value);

enum class Kind : std::uint32_t { plain, fast, armoured, phrase, splitter, boss, shard };

struct Enemy {
  Kind kind = Kind::plain;
  std::uint32_t bounty = 0;  ///< The points of the shots that have hit it, paid when it dies.
  Box room;                  ///< The most that it, its labels and its shards can cover, around its position.
};
MUSTER_PACKED_COMPONENT(Enemy, kind, bounty, room);

/// A word's index in the Deck.
using WordId = std::uint32_t;

inline constexpr std::size_t max_layer_words = 8;
inline constexpr std::size_t max_layers = 8;

/// The words that an enemy shows at one time. A boss has several layers, one after another.
struct Layer {
  std::array<WordId, max_layer_words> ids{};
  std::uint32_t count = 0;

  std::span<const WordId> words() const { return {ids.data(), count}; }
  void add(WordId word) { ids.at(count++) = word; }
};
MUSTER_FIELDS(Layer, ids, count);

enum class WordState : std::uint8_t { open, claimed, struck };

/// The layer that is shown. A word is claimed while the shot that will strike it out is on its way.
struct Words {
  Layer layer;
  std::array<WordState, max_layer_words> states{};

  /// The slot of the current word: the first open one, or `layer.count` if there is none.
  std::uint32_t current() const {
    std::uint32_t slot = 0;
    while (slot < layer.count && states[slot] != WordState::open) ++slot;
    return slot;
  }

  bool any_open() const { return current() < layer.count; }
};
MUSTER_PACKED_COMPONENT(Words, layer, states);

struct Armour {
  std::uint32_t left = 0;
  std::uint32_t full = 0;
  std::uint32_t incoming = 0;  ///< Shots on their way that it will absorb.
};
MUSTER_COMPONENT(Armour, left, full, incoming);

struct BossLayers {
  std::array<Layer, max_layers> layers{};
  std::uint32_t count = 0;
  std::uint32_t shown = 0;
};
MUSTER_PACKED_COMPONENT(BossLayers, layers, count, shown);

/// The words of the shards that a splitter leaves.
struct Brood {
  Layer shards;
};
MUSTER_PACKED_COMPONENT(Brood, shards);

struct Shot {};
MUSTER_TAG(Shot);

struct Target {
  static constexpr std::uint32_t armour = max_layer_words;

  Entity enemy;
  std::uint32_t slot = 0;  ///< Of the word that the shot will strike out, or `armour`.
  std::uint32_t points = 0;
  std::uint32_t order = 0;  ///< How many shots were fired before this one.
};
MUSTER_COMPONENT(Target, enemy, slot, points, order);

struct Hit {};
MUSTER_TAG(Hit);

struct Dead {};
MUSTER_TAG(Dead);

struct Progress {
  std::uint32_t lives = starting_lives;
  std::uint64_t score = 0;
  std::uint32_t wave = 0;
  std::uint32_t streak = 0;  ///< Shots since the last miss or lost life.
  std::uint32_t shots_fired = 0;

  static constexpr std::uint32_t streak_step = 10;
  static constexpr std::uint32_t top_multiplier = 5;

  std::uint32_t multiplier() const { return std::min(1 + streak / streak_step, top_multiplier); }
};
MUSTER_SINGLETON(Progress, lives, score, wave, streak, shots_fired);

/// Exists until the last life is lost.
struct Playing {};
MUSTER_SINGLETON(Playing);

inline bool is_over(const World& world) { return world.find_singleton<Playing>() == nullptr; }

}  // namespace wordfire
