// Writes a save or a replay, record by record.
#pragma once

#include <functional>
#include <set>

#include "muster/persist/recording.hpp"

#include "simulation/persist/records.hpp"

namespace muster {

/// It never writes what could not be read again: past a limit of size it throws std::length_error.
class RecordingWriter {
 public:
  using Sink = std::function<void(std::string_view)>;

  RecordingWriter(Sink sink, FileKind kind, const Origin& origin, const SaveLabel& label = {});

  /// Also writes the assets that are new to the file. Returns the bytes that the state took.
  std::size_t keyframe(std::uint64_t tick, const SavedWorld& state, bool jump = false);

  void command(std::uint64_t tick, std::string_view text);
  void check(std::uint64_t tick, const std::vector<Fingerprint>& fingerprints);

  /// Writes a record that cancels the earlier ones from this tick on.
  void rewind(std::uint64_t tick) { write(file_format::RecordKind::rewind, tick, {}); }

  void end(std::uint64_t tick) { write(file_format::RecordKind::end, tick, {}); }

 private:
  std::size_t write(file_format::RecordKind kind, std::uint64_t tick, std::string_view content);

  Sink sink_;
  std::size_t written_ = 0;
  std::size_t unpacked_ = 0;
  std::set<std::uint64_t> assets_;
};

}  // namespace muster
