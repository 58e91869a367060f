#include "simulation/core/base64.hpp"

#include <array>

#include "muster/core/text.hpp"

namespace muster::detail {

std::optional<std::string> decode_base64(std::string_view text) {
  static constexpr auto digits = [] {
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<int, 256> values{};
    values.fill(-1);
    for (int value = 0; value < 64; ++value) values[alphabet[value]] = value;
    return values;
  }();
  std::string bytes;
  bytes.reserve(text.size() / 4 * 3 + 2);
  unsigned pending = 0;
  int pending_bits = 0;
  for (const char letter : text) {
    const int digit = digits[static_cast<unsigned char>(letter)];
    if (digit < 0) {
      if (letter == '=' || white_space.find(letter) != std::string_view::npos) continue;
      return std::nullopt;
    }
    pending = pending << 6 | static_cast<unsigned>(digit);
    pending_bits += 6;
    if (pending_bits < 8) continue;
    pending_bits -= 8;
    bytes.push_back(static_cast<char>(pending >> pending_bits));
  }
  return bytes;
}

}  // namespace muster::detail
