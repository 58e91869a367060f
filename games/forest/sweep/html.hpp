// Markup that text cannot get into unescaped.
#pragma once

#include <string>
#include <string_view>

#include <fmt/core.h>

namespace forest::sweep {

struct Html {
  std::string markup;

  Html& operator+=(const Html& more) {
    markup += more.markup;
    return *this;
  }

  friend bool operator==(const Html&, const Html&) = default;
};

/// Safe between tags, and in an attribute in quotes.
std::string escaped(std::string_view text);

template <class T>
auto as_markup(const T& part) {
  if constexpr (std::is_same_v<T, Html>) {
    return std::string_view(part.markup);
  } else if constexpr (std::is_floating_point_v<T> || (std::is_integral_v<T> && sizeof(T) > 1)) {
    return part;
  } else {
    return escaped(part);
  }
}

/// Formats as fmt does, and escapes each part that is neither Html nor a number.
template <class... Parts>
Html html(fmt::format_string<decltype(as_markup(std::declval<Parts>()))...> pattern, const Parts&... parts) {
  return {fmt::format(pattern, as_markup(parts)...)};
}

}  // namespace forest::sweep
