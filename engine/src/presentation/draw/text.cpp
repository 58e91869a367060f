#include "muster/draw/text.hpp"

#include "presentation/draw/font.hpp"

namespace muster {

using detail::Font;

float text_width(std::string_view text, const TextStyle& style) {
  return Font::built_in(style.bold).lay_out(text, Font::whole_size(style.size), [](int, float) {});
}

bool can_draw(std::string_view utf8) {
  return Font::built_in(false).has(utf8) && Font::built_in(true).has(utf8);
}

}  // namespace muster
