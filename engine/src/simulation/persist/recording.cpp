#include "muster/persist/recording.hpp"

#include <fstream>

#include <fmt/core.h>

#include "muster/core/files.hpp"

#include "simulation/persist/encoding.hpp"
#include "simulation/persist/records.hpp"

namespace muster {
namespace {

using file_format::RecordKind;

// A count of systems or of types. It is limited, since each takes far more memory than space in the file.
std::size_t read_count_of_parts(WireReader& in, std::size_t least_bytes) {
  constexpr std::size_t most = 65536;
  const std::size_t count = in.count(least_bytes);
  if (count > most) in.refuse("it lists more systems or types than a program has");
  return count;
}

Origin read_origin(WireReader& in) {
  constexpr std::size_t longest_origin_name = 256;
  constexpr std::size_t longest_settings = std::size_t{16} << 20U;
  Origin origin;
  origin.program = in.name(longest_origin_name);
  origin.scene = in.name(longest_origin_name);
  origin.revision = in.number<std::uint32_t>();
  origin.settings = in.text(longest_settings);
  for (std::size_t left = read_count_of_parts(in, sizeof(std::uint32_t)); left > 0; --left)
    origin.systems.emplace_back(in.name(longest_origin_name));
  return origin;
}

SaveLabel read_label(const file_format::Record& record, std::string_view source) {
  if (record.size > 2 * SaveLabel::most_picture_bytes) refuse_as_damaged(source, "its label is too long");
  const std::string content = record.content(source);
  WireReader in(content, source);
  SaveLabel label{std::string(in.text(SaveLabel::most_text_bytes)),
                  std::string(in.text(SaveLabel::most_text_bytes)),
                  std::string(in.text(SaveLabel::most_picture_bytes)), in.number<std::uint8_t>() != 0};
  in.finish();
  return label;
}

std::vector<Fingerprint> read_fingerprints(WireReader& in) {
  std::vector<Fingerprint> fingerprints(read_count_of_parts(in, sizeof(Fingerprint)));
  for (Fingerprint& fingerprint : fingerprints) {
    fingerprint.type = in.number<std::uint32_t>();
    fingerprint.state = in.number<std::uint32_t>();
  }
  return fingerprints;
}

}  // namespace

std::uint32_t Fingerprint::id_of(std::string_view name) {
  return static_cast<std::uint32_t>(hash_name(name));
}

std::vector<Fingerprint> fingerprints_of(const World& world) {
  std::vector<Fingerprint> fingerprints;
  for (const auto [type, hash] : world.hashes_by_type())
    fingerprints.push_back({Fingerprint::id_of(type), static_cast<std::uint32_t>(hash)});
  return fingerprints;
}

Recording::Recording(std::string bytes, std::string source, FileKind kind, std::size_t most_bytes)
    : bytes_(std::make_unique<const std::string>(std::move(bytes))),
      source_(std::move(source)),
      most_bytes_(most_bytes) {
  file_format::RecordReader reader(*bytes_, source_, kind);
  for (bool first = true; cut_short_; first = false) {
    std::optional<file_format::Record> record = reader.next();
    if (first && record && record->kind == RecordKind::label) {
      label_ = read_label(*record, source_);
      record = reader.next();
    }
    if (!record) break;
    if (first != (record->kind == RecordKind::origin))
      refuse_as_damaged(source_, "its records are out of order");
    add_record(*record);
  }
  if (keyframes_.empty() || (cut_short_ && kind == FileKind::save))
    refuse_as_damaged(source_, "it is cut short");
  if (!cut_short_ && !reader.at_end()) refuse_as_damaged(source_, "it goes on past its end");
}

SaveLabel read_save_label(const std::string& path) {
  std::string start(2 * SaveLabel::most_picture_bytes, '\0');
  start.resize(static_cast<std::size_t>(std::ifstream(std::filesystem::path(path), std::ios::binary)
                                            .read(start.data(), std::ssize(start))
                                            .gcount()));
  try {
    const std::optional<file_format::Record> record =
        file_format::RecordReader(start, path, FileKind::save).next();
    return record && record->kind == RecordKind::label ? read_label(*record, path) : SaveLabel{};
  } catch (const InputError&) {
    return {};
  }
}

Recording Recording::read(const std::string& path, FileKind kind) {
  return {read_file(path, max_recording_bytes), path, kind};
}

SavedWorld Recording::state_at(const Keyframe& keyframe) const {
  const file_format::Record record{.size = keyframe.size, .stored = keyframe.stored};
  SavedWorld saved = file_format::decode(record.content(source_), source_, most_bytes_);
  // A state gets only the assets that it uses, or the cost would be the number of states times that of
  // assets.
  for (const SavedType& singleton : saved.singletons) {
    for (const SavedField& field : singleton.fields) {
      if (!file_format::is_asset_path(field.name)) continue;
      for (const std::uint64_t checksum : field.values<std::uint64_t>()) {
        if (const auto found = assets_.find(checksum); found != assets_.end()) saved.assets.insert(*found);
      }
    }
  }
  return saved;
}

void Recording::add_record(const file_format::Record& record) {
  if (record.kind == RecordKind::state || record.kind == RecordKind::jump) {
    require_room(record.size);
    if (keyframes_.empty()) last_tick_ = record.tick;
    if (!keyframes_.empty() && keyframes_.back().tick == record.tick)
      refuse_as_damaged(source_, "a state is there twice");
    keyframes_.push_back({record.tick, record.kind == RecordKind::jump, record.size, record.stored});
    return advance_to(record.tick);
  }

  require_room(unpacked_ += record.size);
  std::string content = record.content(source_);
  WireReader in(content, source_);
  switch (record.kind) {
    case RecordKind::origin: origin_ = read_origin(in); break;
    case RecordKind::asset: {
      auto asset = std::make_shared<const detail::PackedAsset>(std::move(content));
      assets_.emplace(asset->checksum, asset);
      return;
    }
    case RecordKind::command:
      advance_to(record.tick);
      commands_.push_back({record.tick, std::move(content)});
      return;
    case RecordKind::check:
      advance_to(record.tick);
      checks_.push_back({record.tick, read_fingerprints(in)});
      break;
    case RecordKind::rewind: rewind(record.tick); break;
    case RecordKind::end:
      advance_to(record.tick);
      cut_short_ = false;
      break;
    default: in.refuse("a record is of no known kind");
  }
  in.finish();
}

void Recording::advance_to(std::uint64_t tick) {
  if (keyframes_.empty() || tick < last_tick_ || tick - last_tick_ > ticks_between_checks ||
      tick > INT64_MAX / 2)
    refuse_as_damaged(source_, "its records are out of order");
  last_tick_ = tick;
}

void Recording::rewind(std::uint64_t tick) {
  if (keyframes_.empty() || tick < first_tick() || tick > last_tick_)
    refuse_as_damaged(source_, "it goes back to a tick that it does not have");
  while (keyframes_.back().tick > tick) keyframes_.pop_back();
  while (!checks_.empty() && checks_.back().tick > tick) checks_.pop_back();
  while (!commands_.empty() && commands_.back().tick >= tick) commands_.pop_back();
  last_tick_ = tick;
}

void Recording::require_room(std::size_t size) const {
  if (size > most_bytes_) {
    throw InputError(source_, "is too large once unpacked",
                     fmt::format("the limit is {} bytes", most_bytes_));
  }
}

}  // namespace muster
