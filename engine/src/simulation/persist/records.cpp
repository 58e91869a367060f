#include "simulation/persist/records.hpp"

#include <filesystem>
#include <fstream>

#include <fmt/core.h>
#include <zstd.h>

#include "muster/core/error.hpp"
#include "muster/core/hash.hpp"

namespace muster::file_format {
namespace {

constexpr std::size_t head_bytes = 1 + 8 + 4 + 4 + 8;
constexpr std::size_t smallest_compressed = 256;
constexpr std::size_t best_zstd_ratio = 32768;

std::string_view magic_of(FileKind kind) { return kind == FileKind::save ? "MUSTERSV" : "MUSTERRP"; }
std::string_view noun_of(FileKind kind) { return kind == FileKind::save ? "save" : "replay"; }

// The head has a checksum of its own, which tells a damaged length from a file that was cut short.
std::uint32_t head_checksum(std::string_view head, std::uint64_t position) {
  return static_cast<std::uint32_t>(hash_bytes(head.data(), head.size()) + position);
}

}  // namespace

std::string Record::content(std::string_view source) const {
  if (stored.size() == size) return std::string(stored);
  if (size > stored.size() * best_zstd_ratio ||
      ZSTD_getFrameContentSize(stored.data(), stored.size()) != size)
    refuse_as_damaged(source, "a record is not of the size that it states");
  std::string bytes(size, '\0');
  if (ZSTD_decompress(bytes.data(), bytes.size(), stored.data(), stored.size()) != size)
    refuse_as_damaged(source, "a record cannot be unpacked");
  return bytes;
}

std::string stored_form(std::string_view content) {
  if (content.size() < smallest_compressed) return std::string(content);
  constexpr int quick = 1;
  std::string packed(ZSTD_compressBound(content.size()), '\0');
  const std::size_t size = ZSTD_compress(packed.data(), packed.size(), content.data(), content.size(), quick);
  if (ZSTD_isError(size) != 0) throw std::runtime_error(ZSTD_getErrorName(size));
  packed.resize(size);
  return size < content.size() ? std::move(packed) : std::string(content);
}

std::string file_header(FileKind kind, std::uint32_t version) {
  return WireWriter().raw(magic_of(kind)).number(version).bytes;
}

std::string make_record(RecordKind kind, std::uint64_t tick, std::string_view content,
                        std::uint64_t position) {
  const std::string stored = stored_form(content);
  WireWriter out;
  out.number(static_cast<std::uint8_t>(kind)).number(tick).count(content.size()).count(stored.size());
  out.number(hash_bytes(stored.data(), stored.size()));
  out.number(head_checksum(out.bytes, position)).raw(stored);
  return std::move(out.bytes);
}

RecordReader::RecordReader(std::string_view file, std::string_view source, FileKind kind)
    : in_(file, source), file_size_(file.size()) {
  if (file.empty()) throw InputError(source, "is empty", fmt::format("give a {}", noun_of(kind)));
  if (file.starts_with(magic_of(kind == FileKind::save ? FileKind::replay : FileKind::save))) {
    if (kind == FileKind::save)
      throw InputError(source, "is a replay, not a save", "play it with `replay FILE`");
    throw InputError(source, "is a save, not a replay", "open it with --load");
  }
  if (!file.starts_with(magic_of(kind))) {
    throw InputError(
        source, fmt::format("is not a {}", noun_of(kind)),
        fmt::format("give a file that {} wrote", kind == FileKind::save ? "--save or F5" : "--record"));
  }
  in_.raw(magic_of(kind).size());
  const auto version = in_.number<std::uint32_t>();
  if (version == 0) in_.refuse("its format has no version");
  if (version > file_format_version) {
    throw InputError(
        source, fmt::format("is of format {}, newer than this program's {}", version, file_format_version),
        "open it with a newer release");
  }
}

std::optional<Record> RecordReader::next() {
  // After a power cut, a file may end in zeros where its last writes should be.
  const std::string_view rest = in_.rest();
  if (rest.size() < head_bytes + sizeof(std::uint32_t) ||
      rest.find_first_not_of('\0') == std::string_view::npos)
    return std::nullopt;

  const std::size_t position = file_size_ - rest.size();
  const auto refuse = [&] { in_.refuse(fmt::format("the record at byte {} fails its checksum", position)); };
  Record record;
  record.kind = static_cast<RecordKind>(in_.number<std::uint8_t>());
  record.tick = in_.number<std::uint64_t>();
  record.size = in_.number<std::uint32_t>();
  const auto stored_size = in_.number<std::uint32_t>();
  const auto checksum = in_.number<std::uint64_t>();
  if (in_.number<std::uint32_t>() != head_checksum(rest.substr(0, head_bytes), position)) refuse();
  if (stored_size > in_.rest().size()) return std::nullopt;
  record.stored = in_.raw(stored_size);
  if (hash_bytes(record.stored.data(), record.stored.size()) != checksum) refuse();
  return record;
}

}  // namespace muster::file_format

bool muster::is_save(const std::string& path) {
  const std::string_view magic = file_format::magic_of(FileKind::save);
  std::string start(magic.size(), '\0');
  if (std::error_code unknown; std::filesystem::is_regular_file(path, unknown))
    std::ifstream(std::filesystem::path(path), std::ios::binary)
        .read(start.data(), static_cast<std::streamsize>(start.size()));
  return start == magic;
}
