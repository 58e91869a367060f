#include "muster/platform/window.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>
#include <stdexcept>
#include <utility>

#include <SDL.h>
#include <fmt/core.h>

#include "muster/core/error.hpp"
#include "muster/core/platform.hpp"

#include "host/platform/events.hpp"
#include "host/platform/page.hpp"
#include "simulation/os/os.hpp"

namespace muster {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int largest_window = 16384;  // SDL's limit

/// The driver is always named: left to itself, SDL falls back on one that shows nothing.
bool start_video(detail::Subsystem& video, const char* driver) {
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, driver, SDL_HINT_OVERRIDE);
  return video.start(SDL_INIT_VIDEO);
}

#if defined(_WIN32)
constexpr const char* only_driver = "windows";
#elif defined(__EMSCRIPTEN__)
constexpr const char* only_driver = "emscripten";
#else
constexpr const char* only_driver = nullptr;
#endif

bool start_video_on_display(detail::Subsystem& video) {
  if (only_driver != nullptr) return start_video(video, only_driver);
  struct Display {
    const char* driver;
    const char* variable;  // without it, the driver's library would complain on standard error
  };
  std::array displays{Display{"x11", "DISPLAY"}, Display{"wayland", "WAYLAND_DISPLAY"}};
  if (os::environment_variable("SDL_VIDEODRIVER") == "wayland") std::ranges::reverse(displays);
  return std::ranges::any_of(displays, [&](const Display& display) {
    return !os::environment_variable(display.variable).empty() && start_video(video, display.driver);
  });
}

[[noreturn]] void fail_without_opengl() {
  throw std::runtime_error(fmt::format(
      "neither OpenGL 3.3 nor OpenGL ES 3 is available ({}); install a graphics driver{}", SDL_GetError(),
      only_driver != nullptr
          ? ""
          : ", or Mesa's software one (on Debian: libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri)"));
}

void start_video_for_window(detail::Subsystem& video, bool visible) {
  // SDL would turn Ctrl-C into a quit request, which a program with nothing to show never polls for.
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, visible ? "0" : "1");
  SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
  SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
  if (visible && !start_video_on_display(video)) {
    throw std::runtime_error(
        "no display answers, so a window cannot open; check DISPLAY or WAYLAND_DISPLAY, or run headless");
  }
  if (!visible && !start_video(video, only_driver != nullptr ? only_driver : "offscreen"))
    fail_without_opengl();
  SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);  // a Speaker keeps an earlier window's queue alive
}

}  // namespace

struct Window::State {
  detail::Subsystem video;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window{nullptr, SDL_DestroyWindow};
  std::unique_ptr<void, void (*)(SDL_GLContext)> context{nullptr, SDL_GL_DeleteContext};
  bool visible = false;
  detail::EventReader events;
  std::optional<detail::Gamepads> gamepads;
  Input input;
  Box caret;
  std::optional<Clock::time_point> last_poll;
};

Window::Window(const WindowOptions& options) {
  if (SDL_WasInit(SDL_INIT_VIDEO) != 0) misuse({"only one Window can exist at a time"});
  const auto [width, height] = options.size;
  if (std::min(width, height) < 1 || (options.visible && std::max(width, height) > largest_window)) {
    throw InputError(fmt::format("size {}x{}", width, height), "is not possible for a window",
                     fmt::format("each side must be from 1 to {}", largest_window));
  }
  state_ = std::make_unique<State>();
  state_->visible = options.visible;
  state_->input.size = options.size;

  start_video_for_window(state_->video, options.visible);

  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
    SDL_GL_SetAttribute(channel, 8);
  }
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);  // the window only ever receives finished pictures

  // Off screen, the window is there to carry the context, and the renderer holds the pixels.
  const PixelSize size = options.visible ? options.size : PixelSize{1, 1};
  const Uint32 flags = SDL_WINDOW_OPENGL | (options.visible ? SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI
                                                            : SDL_WINDOW_HIDDEN);
  for (const bool embedded : {false, true}) {
    if (!embedded && is_in_browser) continue;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, embedded ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        embedded ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    state_->window.reset();
    state_->window.reset(SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED,
                                          SDL_WINDOWPOS_CENTERED, size.width, size.height, flags));
    if (state_->window) state_->context.reset(SDL_GL_CreateContext(state_->window.get()));
    if (state_->context) break;
  }
  if (!state_->context) fail_without_opengl();

  if (options.visible) {
    state_->gamepads.emplace();
    detail::read_layout(state_->input);
    set_vsync(true);
    SDL_StopTextInput();  // an input method would swallow the keys
  }
}

Window::~Window() = default;

const Input& Window::poll() {
  Input& input = state_->input;
  input.start_frame();
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    state_->events.read(event, input);
    if (state_->gamepads) state_->gamepads->read(event, input);
  }

  if (state_->visible) {
    PixelSize points;
    SDL_GetWindowSize(state_->window.get(), &points.width, &points.height);
    SDL_GL_GetDrawableSize(state_->window.get(), &input.size.width, &input.size.height);
    input.size = {std::max(input.size.width, 1), std::max(input.size.height, 1)};
    state_->events.pixels_a_point = input.size.extent().x / max(points.extent().x, 1);
  }
  const Clock::time_point now = Clock::now();
  input.seconds = std::chrono::duration<float>(now - state_->last_poll.value_or(now)).count();
  state_->last_poll = now;
  return input;
}

void Window::present() {
  if (state_->visible) SDL_GL_SwapWindow(state_->window.get());
}

void Window::set_text_input(bool on) {
  if (std::exchange(state_->events.text_input, on) == on) return;
  detail::page::set_text_input(on);
  if (on) {
    SDL_StartTextInput();
  } else {
    SDL_StopTextInput();
    state_->input.composing.clear();
  }
}

void Window::set_caret(Box pixels) {
  if (std::exchange(state_->caret, pixels) == pixels) return;
  const auto points = [&](float length) {
    return static_cast<int>(clamp(length / state_->events.pixels_a_point, 0, 1e6F));
  };
  SDL_Rect area{points(pixels.low.x), points(pixels.low.y), points(pixels.size().x), points(pixels.size().y)};
  SDL_SetTextInputRect(&area);
  detail::page::set_caret(area.x, area.y);
}

void Window::set_title(const std::string& title) { SDL_SetWindowTitle(state_->window.get(), title.c_str()); }

void Window::set_icon(const Image& icon) {
  std::vector<Color> pixels = icon.pixels;
  const auto [width, height] = icon.size;
  if (pixels.size() != static_cast<std::size_t>(width) * height)
    misuse({"an icon needs as many pixels as its size says"});
  const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> surface(
      SDL_CreateRGBSurfaceWithFormatFrom(pixels.data(), width, height, 32, 4 * width, SDL_PIXELFORMAT_RGBA32),
      SDL_FreeSurface);
  SDL_SetWindowIcon(state_->window.get(), surface.get());
}

void Window::set_full_screen(bool on) {
  if (is_in_browser) return detail::page::set_full_screen(on);
  if (state_->visible) SDL_SetWindowFullscreen(state_->window.get(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::set_vsync(bool on) {
  if (state_->visible && !is_in_browser) SDL_GL_SetSwapInterval(on ? 1 : 0);
}

std::vector<std::string> Window::preferred_languages() {
  const std::unique_ptr<SDL_Locale, void (*)(void*)> locales(SDL_GetPreferredLocales(), SDL_free);
  std::vector<std::string> codes;
  for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr; ++locale)
    codes.emplace_back(locale->language);
  return codes;
}

PixelSize Window::size() const { return state_->input.size; }

bool Window::visible() const { return state_->visible; }

}  // namespace muster
