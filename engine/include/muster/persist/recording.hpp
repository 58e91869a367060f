// A save or a replay, as read from its file. A save is a recording of one moment.
#pragma once

#include "muster/persist/records.hpp"
#include "muster/persist/saved_world.hpp"

namespace muster {

/// What made a recording, and with what settings.
struct Origin {
  std::string program;  ///< Its name and version, for messages.
  std::string scene;
  std::uint32_t revision = 0;  ///< Of the scene's rules.
  std::string settings;        ///< All of them, as TOML.
  std::vector<std::string> systems;
};

/// A short hash of one type's state, with a short hash of the type's name.
struct Fingerprint {
  std::uint32_t type;
  std::uint32_t state;
};

std::vector<Fingerprint> fingerprints_of(const World& world);

class Recording {
 public:
  /// A state, from before the commands of its tick.
  struct Keyframe {
    std::uint64_t tick;
    bool leap;  ///< The tick before it cannot be played again, since it took something from a file.
    persisting::Record record;
  };

  struct Line {
    std::uint64_t tick;
    std::string text;  ///< A command, as in a script.
  };

  struct Check {
    std::uint64_t tick;
    std::vector<Fingerprint> fingerprints;
  };

  /// Checks every record. `source` names the bytes in messages. Throws InputError. `most_bytes` limits one
  /// keyframe once it is unpacked, and likewise all the other records together.
  Recording(std::string bytes, std::string source, FileKind kind, std::size_t most_bytes = max_state_bytes);

  /// The same, from a file.
  static Recording read(const std::string& path, FileKind kind);

  const std::string& source() const { return source_; }
  std::size_t most_bytes() const { return most_bytes_; }
  const Origin& origin() const { return origin_; }

  // By ascending tick. There is at least one keyframe.
  const std::vector<Keyframe>& keyframes() const { return keyframes_; }
  const std::vector<Line>& commands() const { return commands_; }
  const std::vector<Check>& checks() const { return checks_; }

  std::uint64_t first_tick() const { return keyframes_.front().tick; }
  std::uint64_t last_tick() const { return last_tick_; }

  /// Whether the file ends before its writer had finished, which only a replay may.
  bool cut_short() const { return cut_short_; }

  /// Throws InputError.
  SavedWorld state_at(const Keyframe& keyframe) const;

 private:
  void take(const persisting::Record& record);
  void reach(std::uint64_t tick);
  void rewind(std::uint64_t tick);
  void require_room(std::size_t size) const;

  std::unique_ptr<const std::string> bytes_;  // keyframes point into it
  std::string source_;
  std::size_t most_bytes_;
  std::size_t unpacked_ = 0;
  Origin origin_;
  std::map<std::uint64_t, detail::Shape::Packed> assets_;
  std::vector<Keyframe> keyframes_;
  std::vector<Line> commands_;
  std::vector<Check> checks_;
  std::uint64_t last_tick_ = 0;
  bool cut_short_ = true;
};

/// A replay has a check at least this often, so a short file cannot stand for endless work.
inline constexpr std::uint64_t ticks_between_checks = 60;

}  // namespace muster
