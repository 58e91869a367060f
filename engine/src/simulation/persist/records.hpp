// The container that saves and replays share: a header, then checksummed and compressed records.
#pragma once

#include <optional>

#include "muster/persist/recording.hpp"

#include "simulation/core/wire.hpp"

namespace muster::file_format {

/// The values are part of the format.
enum class RecordKind : std::uint8_t { origin = 1, asset, state, jump, command, check, rewind, end, label };

struct Record {
  RecordKind kind = RecordKind::end;
  std::uint64_t tick = 0;
  std::uint32_t size = 0;   ///< of its content
  std::string_view stored;  ///< the content, compressed unless it has that size

  /// Decompresses it. Throws InputError.
  std::string content(std::string_view source) const;
};

/// The content compressed, or as it is if that would gain nothing.
std::string stored_form(std::string_view content);

std::string file_header(FileKind kind, std::uint32_t version = 1);

/// `position` is where in the file it will start. That is part of its checksum, so a moved record is refused.
std::string make_record(RecordKind kind, std::uint64_t tick, std::string_view content,
                        std::uint64_t position);

class RecordReader {
 public:
  /// Checks the header. This and `next` throw InputError.
  RecordReader(std::string_view file, std::string_view source, FileKind kind);

  /// Empty at the end of the file, and at a record that the end cuts short.
  std::optional<Record> next();

  bool at_end() const { return in_.rest().empty(); }

 private:
  WireReader in_;
  std::size_t file_size_;
};

}  // namespace muster::file_format
