// Little-endian numbers and counted text, for files and packets.
#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace muster {

static_assert(std::endian::native == std::endian::little, "Files are written as they lie in memory.");

class WireWriter {
 public:
  template <std::unsigned_integral T>
  WireWriter& number(T value) {
    return raw({reinterpret_cast<const char*>(&value), sizeof value});
  }

  /// As 32 bits. Throws std::length_error if it needs more.
  WireWriter& count(std::size_t count);

  /// Its length as a count, and then its bytes.
  WireWriter& text(std::string_view text) { return count(text.size()).raw(text); }

  WireWriter& raw(std::string_view more) {
    bytes += more;
    return *this;
  }

  std::string bytes;
};

/// Reads what a WireWriter wrote, and throws InputError for whatever is cut off or too long.
class WireReader {
 public:
  /// `source` names the bytes in messages. Both must outlive the reader.
  WireReader(std::string_view bytes, std::string_view source) : rest_(bytes), source_(source) {}

  template <std::unsigned_integral T>
  T number() {
    T value;
    const char* bytes = raw(sizeof value).data();
    std::memcpy(&value, bytes, sizeof value);
    return value;
  }

  /// Of things that follow, each of at least `least_bytes`. So it is safe to make room for that many.
  std::size_t count(std::size_t least_bytes);

  std::string_view text(std::size_t longest = UINT32_MAX);

  /// Text that error messages will show. It refuses control characters, which a terminal would act on.
  std::string_view name(std::size_t longest);

  std::string_view raw(std::size_t size);
  std::string_view rest() const { return rest_; }

  /// Refuses bytes that are left over.
  void finish() const;

  [[noreturn]] void refuse(std::string_view problem) const;

 private:
  std::string_view rest_;
  std::string_view source_;
};

/// Throws the InputError for a file that no program can have written as it is.
[[noreturn]] void refuse_as_damaged(std::string_view source, std::string_view problem);

}  // namespace muster
