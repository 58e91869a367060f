#include "simulation/core/one_line.hpp"

#include <iterator>

#include <utf8proc.h>

namespace muster {

bool is_one_line(std::string_view text) {
  while (!text.empty()) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                   std::ssize(text), &character);
    if (size <= 0 || utf8proc_category(character) == UTF8PROC_CATEGORY_CC) return false;
    text.remove_prefix(static_cast<std::size_t>(size));
  }
  return true;
}

}  // namespace muster
