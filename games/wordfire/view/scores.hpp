// The best scores of each word list, kept in a file.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace wordfire {

struct Score {
  std::string list;
  std::uint64_t points = 0;
  std::uint32_t wave = 0;
  float words_a_minute = 0;
  float accuracy = 0;
};

// Nothing here throws for a bad file or a full disk: `trouble` says what the player should be told.
class ScoreFile {
 public:
  static constexpr std::size_t kept_a_list = 5;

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

  // Returns its place among the best of its list, from 0, if it has one.
  std::optional<std::size_t> record(const Score& score);

  const std::optional<Trouble>& trouble() const { return trouble_; }

 private:
  // Returns whether the file may be replaced.
  bool load();
  bool set_aside();
  void save();

  std::filesystem::path path_;
  std::vector<Score> scores_;  // the highest first
  std::optional<Trouble> trouble_;
};

}  // namespace wordfire
