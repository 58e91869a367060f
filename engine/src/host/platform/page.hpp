// What a window needs of its web page, beyond SDL. Elsewhere these do nothing.
#pragma once

namespace muster::detail::page {

#if defined(__EMSCRIPTEN__)
void set_text_input(bool on);
void set_caret(int x, int y);
void set_full_screen(bool on);
#else
inline void set_text_input(bool /*on*/) {}
inline void set_caret(int /*x*/, int /*y*/) {}
inline void set_full_screen(bool /*on*/) {}
#endif

}  // namespace muster::detail::page
