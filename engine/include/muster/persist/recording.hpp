// A save or a replay, as read from its file. A save is a recording of a single tick.
#pragma once

#include "muster/persist/saved_world.hpp"

namespace muster {
namespace file_format {
struct Record;
}

/// The two kinds of file that hold a Recording.
enum class FileKind { save, replay };

/// The latest version of both kinds of file. This program reads every earlier one, and writes the earliest
/// that can hold a file: only a save with a SaveLabel needs 2.
inline constexpr std::uint32_t file_format_version = 2;

/// The largest save or replay that is read or written.
inline constexpr std::size_t max_recording_bytes = std::size_t{2} << 30U;

/// Whether `path` is a regular file that starts as a save does.
bool is_save(const std::string& path);

/// What made a recording, and with what settings.
struct Origin {
  std::string program;  ///< Its name and version, for messages.
  std::string scene;
  std::uint32_t revision = 0;  ///< Of the scene's rules.
  std::string settings;        ///< All of them, as TOML.
  std::vector<std::string> systems;
};

/// What a list of saves shows of one.
struct SaveLabel {
  static constexpr std::size_t most_text_bytes = 256;
  static constexpr std::size_t most_picture_bytes = std::size_t{128} << 10U;

  std::string name = {};     ///< That the player gave it.
  std::string game = {};     ///< As players know it.
  std::string picture = {};  ///< The bytes of an image file.
  bool paused = false;

  friend bool operator==(const SaveLabel&, const SaveLabel&) = default;
};

/// Reads only the start of the file. The label is empty if there is none, or if it cannot be read.
SaveLabel read_save_label(const std::string& path);

/// A hash of one component's or singleton's state. A replay stores these to find where it diverges.
struct Fingerprint {
  std::uint32_t type;  ///< As `id_of` gives it.
  std::uint32_t state;

  /// A 32-bit hash of a type's name.
  static std::uint32_t id_of(std::string_view name);
};

/// One for each type in the world's state.
std::vector<Fingerprint> fingerprints_of(const World& world);

/// The contents of a save or a replay. Give it to `load_save` or to a Replay.
class Recording {
 public:
  /// A whole state, from before the commands of its tick. `state_at` unpacks it.
  struct Keyframe {
    std::uint64_t tick;
    bool jump;  ///< The tick before it read a file, so it cannot be replayed, and this state is loaded
                ///< instead.
    std::uint32_t size;       ///< Of the state, once it is unpacked.
    std::string_view stored;  ///< Its bytes in the file.
  };

  /// A command that was carried out in that tick.
  struct Line {
    std::uint64_t tick;
    std::string text;  ///< As a line of a script.
  };

  /// The hashes of the state after that many ticks.
  struct Check {
    std::uint64_t tick;
    std::vector<Fingerprint> fingerprints;
  };

  /// Parses a file's bytes and verifies their checksums. Throws InputError, naming `source`. `most_bytes`
  /// limits the unpacked size of each keyframe, and that of all the other records together.
  Recording(std::string bytes, std::string source, FileKind kind, std::size_t most_bytes = max_state_bytes);

  /// The same, from a file.
  static Recording read(const std::string& path, FileKind kind);

  /// As the constructor was given them.
  const std::string& source() const { return source_; }
  std::size_t most_bytes() const { return most_bytes_; }

  /// The program, the scene and the settings that it was made with.
  const Origin& origin() const { return origin_; }

  /// Empty unless it is a save that was given one.
  const SaveLabel& label() const { return label_; }

  // By ascending tick. There is at least one keyframe.
  const std::vector<Keyframe>& keyframes() const { return keyframes_; }
  const std::vector<Line>& commands() const { return commands_; }
  const std::vector<Check>& checks() const { return checks_; }

  /// The ticks at which it starts and ends.
  std::uint64_t first_tick() const { return keyframes_.front().tick; }
  std::uint64_t last_tick() const { return last_tick_; }

  /// Whether the file was left unfinished, as after a crash. Only a replay can be read in that state.
  bool cut_short() const { return cut_short_; }

  /// Unpacks one of its keyframes. Throws InputError.
  SavedWorld state_at(const Keyframe& keyframe) const;

 private:
  void add_record(const file_format::Record& record);
  void advance_to(std::uint64_t tick);
  void rewind(std::uint64_t tick);
  void require_room(std::size_t size) const;

  std::unique_ptr<const std::string> bytes_;  // keyframes point into it
  std::string source_;
  std::size_t most_bytes_;
  std::size_t unpacked_ = 0;
  Origin origin_;
  SaveLabel label_;
  std::map<std::uint64_t, detail::Shape::Packed> assets_;
  std::vector<Keyframe> keyframes_;
  std::vector<Line> commands_;
  std::vector<Check> checks_;
  std::uint64_t last_tick_ = 0;
  bool cut_short_ = true;
};

/// A replay has a Check at least this often. That also stops a short file from demanding endless work.
inline constexpr std::uint64_t ticks_between_checks = 60;

}  // namespace muster
