// Decodes a layer's tile numbers.
#include <charconv>
#include <cstring>

#include <fmt/core.h>
#include <zstd.h>

#define ZLIB_CONST
#include <zlib.h>

#include "simulation/core/base64.hpp"
#include "simulation/tiles/document.hpp"

namespace muster::tiles::reading {
namespace {

/// Takes bytes up to a layer's size. Memory is touched only as they come, so a false size costs none.
class CellSink {
 public:
  CellSink(Element holder, std::size_t count) : holder_(holder), count_(count) { cells_.reserve(count); }

  void add_bytes(const void* bytes, std::size_t size) {
    if (size == 0) return;
    if (size > count_ * sizeof(TileRef) - filled_) refuse(fmt::format("more than {}", count_));
    cells_.resize((filled_ + size + sizeof(TileRef) - 1) / sizeof(TileRef));
    std::memcpy(reinterpret_cast<char*>(cells_.data()) + filled_, bytes, size);
    filled_ += size;
  }

  void add(std::uint32_t number) { add_bytes(&number, sizeof number); }

  std::vector<TileRef> finish() {
    if (filled_ != count_ * sizeof(TileRef)) refuse(std::to_string(filled_ / sizeof(TileRef)));
    return std::move(cells_);
  }

 private:
  [[noreturn]] void refuse(std::string_view found) const {
    holder_.fail(fmt::format("its data has the wrong length: {} tiles", found),
                 fmt::format("its width and height call for {}", count_));
  }

  Element holder_;
  std::size_t count_;
  std::size_t filled_ = 0;
  std::vector<TileRef> cells_;
};

using InflatedBlock = std::array<unsigned char, 16384>;

void read_csv(Element holder, CellSink& sink) {
  const std::string_view text = holder.content();
  const auto separates = [](char letter) {
    return letter == ',' || letter == '\n' || letter == ' ' || letter == '\r' || letter == '\t';
  };
  const char* const last = text.data() + text.size();
  for (const char* next = text.data(); (next = std::find_if_not(next, last, separates)) != last;) {
    // Some exporters write flipped tiles as signed numbers.
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(next, last, number);
    if (error != std::errc{} || number < INT32_MIN || number > UINT32_MAX ||
        (end != last && !separates(*end))) {
      holder.fail(quoted_excerpt({next, std::find_if(next, last, separates)}) + " is not a tile number",
                  "give whole numbers with commas between them");
    }
    sink.add(static_cast<std::uint32_t>(number));
    next = end;
  }
}

void inflate_zlib(Element holder, std::string_view packed, CellSink& sink) {
  constexpr int either_header = 32;
  z_stream stream{};
  if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> owner(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  InflatedBlock block;
  for (int status = Z_OK; status != Z_STREAM_END;) {
    stream.next_out = block.data();
    stream.avail_out = block.size();
    status = inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END)
      holder.fail("its compressed data is cut off or broken", save_again);
    sink.add_bytes(block.data(), block.size() - stream.avail_out);
  }
}

void inflate_zstd(Element holder, std::string_view packed, CellSink& sink) {
  const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_inBuffer input{packed.data(), packed.size(), 0};
  InflatedBlock block;
  for (std::size_t wanted = 1; wanted != 0 || input.pos < input.size;) {
    ZSTD_outBuffer output{block.data(), block.size(), 0};
    wanted = ZSTD_decompressStream(context.get(), &output, &input);
    const bool starved = wanted != 0 && input.pos == input.size && output.pos < output.size;
    if (ZSTD_isError(wanted) != 0 || starved)
      holder.fail("its compressed data is cut off or broken", save_again);
    sink.add_bytes(block.data(), output.pos);
  }
}

void read_base64(Element data, Element holder, CellSink& sink) {
  const std::size_t compression = data.choice("compression", {"none", "zlib", "gzip", "zstd"});
  const std::string bytes = decode_base64(holder);
  if (compression == 0) return sink.add_bytes(bytes.data(), bytes.size());
  if (compression == 3) return inflate_zstd(holder, bytes, sink);
  inflate_zlib(holder, bytes, sink);
}

}  // namespace

std::string decode_base64(Element holder) {
  std::optional<std::string> bytes = detail::decode_base64(holder.content());
  if (!bytes) holder.fail("its data is not base64", save_again);
  return std::move(*bytes);
}

std::vector<TileRef> decode_cells(Element data, Element holder, std::size_t count) {
  if (!holder.child("tile") && holder.content().find_first_not_of(white_space) == std::string_view::npos)
    return {};
  CellSink sink(holder, count);
  switch (data.choice("encoding", {"xml", "csv", "base64"})) {
    case 0:
      holder.each("tile", [&](Element tile) {
        sink.add(static_cast<std::uint32_t>(tile.whole("gid", 0, UINT32_MAX, 0)));
      });
      break;
    case 1: read_csv(holder, sink); break;
    default: read_base64(data, holder, sink);
  }
  return sink.finish();
}

}  // namespace muster::tiles::reading
