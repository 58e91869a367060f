// The best scores, the past games and the weak keys of each word list, kept in a file.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "wordfire/sim/statistics.hpp"

namespace wordfire {

struct Score {
  std::string list;
  std::uint64_t points = 0;
  std::uint32_t wave = 0;
  float words_a_minute = 0;
  float accuracy = 0;
  bool practice = false;
};

struct ListKey {
  std::string list;
  KeyRecord key;
};

// Nothing here throws for a bad file or a full disk: `trouble` says what the player should be told.
class ScoreFile {
 public:
  static constexpr std::size_t kept_a_list = 5;
  static constexpr std::size_t most_games = 5000;

  struct Trouble {
    enum class Cause {
      damaged,   // The file has been moved to `path`, and a new one takes its place.
      newer,     // It is of a later version, and is left alone.
      unusable,  // It cannot be read, moved or written.
    };

    Cause cause;
    std::filesystem::path path;
  };

  // Reads the file, if there is one.
  explicit ScoreFile(std::filesystem::path path);

  // The highest first.
  std::vector<Score> best(std::string_view list) const;

  // From the oldest.
  std::vector<Score> games(std::string_view list) const;

  // The weakest first. Each game counts for more than those before it.
  std::vector<KeyRecord> weakest_keys(std::string_view list, std::size_t most) const;

  // Returns its place among the best of its list, from 0, if it has one. Practice has none.
  std::optional<std::size_t> record(const Score& score, std::span<const KeyRecord> keys = {});

  const std::optional<Trouble>& trouble() const { return trouble_; }

 private:
  // Returns whether the file may be replaced.
  bool load();
  bool set_aside();
  void add_keys(const std::string& list, std::span<const KeyRecord> keys);
  std::optional<std::size_t> add_to_best(const Score& score);
  void save();

  std::filesystem::path path_;
  std::vector<Score> scores_;  // the highest first
  std::vector<Score> games_;
  std::vector<ListKey> keys_;
  std::optional<Trouble> trouble_;
};

}  // namespace wordfire
