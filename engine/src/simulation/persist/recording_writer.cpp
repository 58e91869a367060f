#include "simulation/persist/recording_writer.hpp"

#include <fmt/core.h>

#include "simulation/persist/encoding.hpp"

namespace muster {

using file_format::RecordKind;

RecordingWriter::RecordingWriter(Sink sink, FileKind kind, const Origin& origin, const SaveLabel& label)
    : sink_(std::move(sink)) {
  const bool has_label = label != SaveLabel{};
  const std::string header = file_format::file_header(kind, has_label ? 2 : 1);
  sink_(header);
  written_ = header.size();
  if (has_label) {
    write(RecordKind::label, 0,
          WireWriter()
              .text(label.name)
              .text(label.game)
              .text(label.picture)
              .number(std::uint8_t{label.paused})
              .bytes);
  }

  WireWriter out;
  out.text(origin.program).text(origin.scene).number(origin.revision).text(origin.settings);
  out.count(origin.systems.size());
  for (const std::string& system : origin.systems) out.text(system);
  write(RecordKind::origin, 0, out.bytes);
}

std::size_t RecordingWriter::keyframe(std::uint64_t tick, const SavedWorld& state, bool jump) {
  for (const auto& [checksum, asset] : state.assets) {
    if (assets_.insert(checksum).second) write(RecordKind::asset, tick, asset->bytes);
  }
  return write(jump ? RecordKind::jump : RecordKind::state, tick, file_format::encode(state));
}

void RecordingWriter::command(std::uint64_t tick, std::string_view text) {
  write(RecordKind::command, tick, text);
}

void RecordingWriter::check(std::uint64_t tick, const std::vector<Fingerprint>& fingerprints) {
  WireWriter out;
  out.count(fingerprints.size());
  for (const Fingerprint fingerprint : fingerprints) out.number(fingerprint.type).number(fingerprint.state);
  write(RecordKind::check, tick, out.bytes);
}

std::size_t RecordingWriter::write(RecordKind kind, std::uint64_t tick, std::string_view content) {
  const auto too_large = [](std::size_t limit) {
    return std::length_error(fmt::format("a save or a replay holds at most {} bytes", limit));
  };
  const bool is_state = kind == RecordKind::state || kind == RecordKind::jump;
  if (!is_state) unpacked_ += content.size();
  if (std::max(content.size(), unpacked_) > max_state_bytes) throw too_large(max_state_bytes);
  const std::string record = file_format::make_record(kind, tick, content, written_);
  if (written_ + record.size() > max_recording_bytes) throw too_large(max_recording_bytes);
  sink_(record);
  written_ += record.size();
  return record.size();
}

}  // namespace muster
