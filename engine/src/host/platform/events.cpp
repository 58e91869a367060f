#include "host/platform/events.hpp"

#include <algorithm>
#include <utility>

namespace muster::detail {
namespace {

/// In the order of PadButton.
constexpr std::array pad_buttons{SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                 SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                 SDL_CONTROLLER_BUTTON_DPAD_UP,
                                 SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                 SDL_CONTROLLER_BUTTON_A,
                                 SDL_CONTROLLER_BUTTON_B,
                                 SDL_CONTROLLER_BUTTON_X,
                                 SDL_CONTROLLER_BUTTON_Y,
                                 SDL_CONTROLLER_BUTTON_START,
                                 SDL_CONTROLLER_BUTTON_BACK,
                                 SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                 SDL_CONTROLLER_BUTTON_RIGHTSHOULDER};

/// In the order of Key, from `left_bracket`.
constexpr std::array punctuation_places{
    SDL_SCANCODE_LEFTBRACKET, SDL_SCANCODE_RIGHTBRACKET, SDL_SCANCODE_BACKSLASH,
    SDL_SCANCODE_SEMICOLON,   SDL_SCANCODE_APOSTROPHE,   SDL_SCANCODE_GRAVE,
    SDL_SCANCODE_COMMA,       SDL_SCANCODE_PERIOD,       SDL_SCANCODE_SLASH};

constexpr SDL_Keycode first_beyond_latin = 0x370;

Key after(Key first, int steps) { return static_cast<Key>(static_cast<int>(first) + steps); }

std::optional<Key> named_key(SDL_Keycode code) {
  switch (code) {
    case SDLK_LEFT: return Key::left;
    case SDLK_RIGHT: return Key::right;
    case SDLK_UP: return Key::up;
    case SDLK_DOWN: return Key::down;
    case SDLK_HOME: return Key::home;
    case SDLK_END: return Key::end;
    case SDLK_PAGEUP: return Key::page_up;
    case SDLK_PAGEDOWN: return Key::page_down;
    case SDLK_SPACE: return Key::space;
    case SDLK_RETURN:
    case SDLK_KP_ENTER: return Key::enter;
    case SDLK_ESCAPE: return Key::escape;
    case SDLK_TAB: return Key::tab;
    case SDLK_BACKSPACE: return Key::backspace;
    case SDLK_DELETE: return Key::del;
    case SDLK_LSHIFT:
    case SDLK_RSHIFT: return Key::shift;
    case SDLK_LCTRL:
    case SDLK_RCTRL: return Key::control;
    case SDLK_LALT:
    case SDLK_RALT: return Key::alt;
    case SDLK_MINUS:
    case SDLK_KP_MINUS: return Key::minus;
    case SDLK_PLUS:
    case SDLK_EQUALS:
    case SDLK_KP_PLUS: return Key::plus;
    default: return std::nullopt;
  }
}

std::optional<Key> key_of(const SDL_Keysym& symbol) {
  const int place = symbol.scancode;
  const SDL_Keycode code = symbol.sym;
  for (const int one : {SDL_SCANCODE_1, SDL_SCANCODE_KP_1}) {
    constexpr int digits = 10;  // both rows run from 1 to 9, then 0
    if (place >= one && place < one + digits) return after(Key::digit0, (place - one + 1) % digits);
  }
  if (code >= SDLK_a && code <= SDLK_z) return after(Key::a, code - SDLK_a);
  if (code >= SDLK_F1 && code <= SDLK_F12) return after(Key::f1, code - SDLK_F1);
  if (const auto named = named_key(code)) return named;

  // Punctuation does not fall back on its place: AZERTY has a comma where QWERTY has M, and an M elsewhere.
  const bool other_script = code >= first_beyond_latin || code == SDLK_UNKNOWN;
  if (other_script && place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z) {
    return after(Key::a, place - SDL_SCANCODE_A);
  }
  return std::nullopt;
}

/// For the keys that layouts move about.
std::optional<Key> moved_key_at(int scancode) {
  if (scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_Z)
    return after(Key::a, scancode - SDL_SCANCODE_A);
  const auto found = std::ranges::find(punctuation_places, scancode);
  if (found == punctuation_places.end()) return std::nullopt;
  return after(Key::left_bracket, static_cast<int>(found - punctuation_places.begin()));
}

std::optional<Key> place_of(const SDL_Keysym& symbol) {
  const std::optional<Key> label = key_of(symbol);
  const std::optional<Key> moved = moved_key_at(symbol.scancode);
  return moved && label != Key::minus && label != Key::plus ? moved : label;
}

void read_button(const SDL_MouseButtonEvent& event, Input& input) {
  const bool down = event.type == SDL_MOUSEBUTTONDOWN;
  if (event.button == SDL_BUTTON_LEFT) input.set(Button::left, down);
  if (event.button == SDL_BUTTON_MIDDLE) input.set(Button::middle, down);
  if (event.button == SDL_BUTTON_RIGHT) input.set(Button::right, down);
}

void read_text(const SDL_Event& event, Input& input) {
  std::string& text = input.text;
  if (event.type == SDL_TEXTEDITING) input.composing = event.edit.text;
  if (event.type == SDL_TEXTEDITING_EXT) input.composing = event.editExt.text;
  if (event.type == SDL_TEXTINPUT) {
    text += event.text.text;
    input.composing.clear();
  }
  if (event.type != SDL_KEYDOWN || !input.composing.empty()) return;
  const std::optional<Key> key = named_key(event.key.keysym.sym);
  if (key == Key::backspace) text += '\b';
  if (key == Key::enter && event.key.repeat == 0) text += '\n';
}

}  // namespace

void read_layout(Input& input) {
  // Another script may have punctuation on some letter keys. They all keep the names of their places.
  const bool is_latin = SDL_GetKeyFromScancode(SDL_SCANCODE_A) < first_beyond_latin;
  for (int scancode = SDL_SCANCODE_A; scancode <= SDL_SCANCODE_SLASH; ++scancode) {
    const SDL_Keycode code = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(scancode));
    if (const std::optional<Key> key = moved_key_at(scancode))
      input.layout.at(static_cast<std::size_t>(*key)) =
          is_latin && code > ' ' && code < first_beyond_latin ? static_cast<char32_t>(code) : 0;
  }
}

void EventReader::read(const SDL_Event& event, Input& input) {
  const auto pixel = [&](int x, int y) {
    return Vec2{static_cast<float>(x), static_cast<float>(y)} * pixels_a_point;
  };
  if (text_input) read_text(event, input);
  switch (event.type) {
    case SDL_TEXTEDITING_EXT: SDL_free(event.editExt.text); break;
    case SDL_DROPFILE: input.dropped_files.emplace_back(event.drop.file); [[fallthrough]];
    case SDL_DROPTEXT: SDL_free(event.drop.file); break;
    case SDL_KEYMAPCHANGED: read_layout(input); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: read_key(event, input); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      input.mouse = pixel(event.button.x, event.button.y);
      read_button(event.button, input);
      break;
    case SDL_MOUSEMOTION:
      input.mouse = pixel(event.motion.x, event.motion.y);
      input.mouse_moved += pixel(event.motion.xrel, event.motion.yrel);
      break;
    case SDL_MOUSEWHEEL: input.wheel += event.wheel.preciseY; break;
    case SDL_QUIT: input.quit = true; break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        labels_down_.fill(std::nullopt);
        places_down_.fill(std::nullopt);
        input.composing.clear();
        input.release_all();
      }
      break;
    default: break;
  }
}

void EventReader::read_key(const SDL_Event& event, Input& input) {
  if (event.key.repeat != 0) return;
  const auto follow = [&](KeysDown& down, std::optional<Key> key, const auto& set) {
    std::optional<Key>& meaning = down.at(event.key.keysym.scancode);
    const std::optional<Key> earlier =
        std::exchange(meaning, event.type == SDL_KEYDOWN && input.composing.empty() ? key : std::nullopt);
    if (earlier && std::ranges::find(down, earlier) == down.end()) set(*earlier, false);
    if (meaning) set(*meaning, true);
  };
  follow(labels_down_, key_of(event.key.keysym), [&](Key key, bool down) { input.set_label(key, down); });
  follow(places_down_, place_of(event.key.keysym),
         [&](Key key, bool down) { input.set(KeyPlace{key}, down); });
}

void Gamepads::read(const SDL_Event& event, Input& input) {
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
      if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which)) {
        open_.emplace_back(pad, SDL_GameControllerClose);
      }
      break;
    case SDL_CONTROLLERDEVICEREMOVED:
      std::erase_if(open_,
                    [](const auto& pad) { return SDL_GameControllerGetAttached(pad.get()) == SDL_FALSE; });
      input.set_stick({});
      for (std::size_t index = 0; index < pad_buttons.size(); ++index)
        input.set(static_cast<PadButton>(index), false);
      break;
    case SDL_CONTROLLERAXISMOTION: {
      const float tilt = max(static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX, -1);
      if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTX) input.set_stick({tilt, input.stick.y});
      if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTY) input.set_stick({input.stick.x, tilt});
      break;
    }
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (const auto found = std::ranges::find(pad_buttons, event.cbutton.button);
          found != pad_buttons.end()) {
        input.set(static_cast<PadButton>(found - pad_buttons.begin()),
                  event.type == SDL_CONTROLLERBUTTONDOWN);
      }
      break;
    default: break;
  }
}

}  // namespace muster::detail
