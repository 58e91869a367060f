// SDL has no input methods in a browser, so the page has a hidden field for them, and sends its text here.
#include "host/platform/page.hpp"

#include <SDL.h>
#include <emscripten.h>

namespace muster::detail::page {

void set_text_input(bool on) {
  EM_ASM({ Module["onTextInput"](!!$0); }, on);
}
void set_caret(int x, int y) {
  EM_ASM({ Module["onCaret"]($0, $1); }, x, y);
}
void set_full_screen(bool on) {
  EM_ASM({ Module["onFullScreen"](!!$0); }, on);
}

}  // namespace muster::detail::page

extern "C" EMSCRIPTEN_KEEPALIVE void muster_compose(const char* text) {
  SDL_Event event{};
  event.editExt = {SDL_TEXTEDITING_EXT, 0, 0, SDL_strdup(text), 0, 0};
  SDL_PushEvent(&event);
}

/// One character at a time, since an event holds few bytes.
extern "C" EMSCRIPTEN_KEEPALIVE void muster_type(const char* character) {
  SDL_Event event{SDL_TEXTINPUT};
  SDL_strlcpy(event.text.text, character, sizeof event.text.text);
  SDL_PushEvent(&event);
}

extern "C" EMSCRIPTEN_KEEPALIVE void muster_drop(const char* path) {
  SDL_Event event{};
  event.drop = {SDL_DROPFILE, 0, SDL_strdup(path), 0};
  SDL_PushEvent(&event);
}
