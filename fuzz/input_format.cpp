#include "fuzz/input_format.hpp"

#include "muster/core/hash.hpp"

namespace fuzz {
namespace {

using namespace muster;
using file_format::RecordKind;

std::string checksum_of(std::string_view asset) {
  return WireWriter().number(hash_bytes(asset.data(), asset.size())).bytes;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

}  // namespace

std::string to_file(std::string_view input, FileKind kind) {
  if (!input.starts_with(record_mark)) return std::string(input);
  std::string file = file_format::file_header(kind);
  std::string asset(asset_mark);
  while (!input.empty()) {
    input.remove_prefix(record_mark.size());
    const std::string_view plain = input.substr(0, input.find(record_mark));
    input.remove_prefix(plain.size());
    if (plain.size() < sizeof(RecordKind) + sizeof(std::uint64_t)) continue;
    WireReader in(plain, "the input");
    const auto record_kind = static_cast<RecordKind>(in.number<std::uint8_t>());
    const auto tick = in.number<std::uint64_t>();
    const std::string content = replaced(std::string(in.rest()), asset_mark, asset);
    if (record_kind == RecordKind::asset) asset = checksum_of(content);
    file += file_format::make_record(record_kind, tick, content, file.size());
  }
  return file;
}

std::string to_fuzzer_input(std::string_view file, FileKind kind) {
  WireWriter out;
  std::string asset(asset_mark);
  file_format::RecordReader reader(file, "the seed", kind);
  while (const std::optional<file_format::Record> record = reader.next()) {
    const std::string content = record->content("the seed");
    out.raw(record_mark).number(static_cast<std::uint8_t>(record->kind)).number(record->tick);
    out.raw(replaced(content, asset, asset_mark));
    if (record->kind == RecordKind::asset) asset = checksum_of(content);
  }
  return std::move(out.bytes);
}

}  // namespace fuzz
