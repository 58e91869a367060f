// Runs a frame. Each part of a DrawList is drawn by one of these:
//
//     a 3D scene                    scene_renderer.cpp
//     sprites, a sky with no scene  presentation/draw/sprite_2d.cpp
//     overlay                       overlay_pass.cpp, overlay_shapes.cpp, shaders/overlay.glsl
#include "muster/render/renderer.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <optional>
#include <string>

#include "muster/core/error.hpp"

#include "host/render/overlay_pass.hpp"
#include "host/render/scene_renderer.hpp"

namespace muster {
namespace {

using namespace rendering;
using Clock = std::chrono::steady_clock;

bool is_software(std::string_view device) {
  constexpr std::array names{"llvmpipe", "softpipe", "SwiftShader", "Software"};
  return std::ranges::any_of(names,
                             [&](const char* name) { return device.find(name) != std::string_view::npos; });
}

Image image_of(const Target& target) {
  Image image{target.size(), {}};
  image.pixels.resize(static_cast<std::size_t>(image.size.width) * image.size.height);
  target.read(image.pixels.data(), image.size.width);
  if (!is_desktop()) return image;
  for (Color& pixel : image.pixels) std::swap(pixel.r, pixel.b);
  return image;
}

Image opaque_image_of(const Target& target) {
  Image image = image_of(target);
  for (Color& pixel : image.pixels) pixel.a = 255;
  return image;
}

}  // namespace

class Renderer::State {
 public:
  State(Window& window, Detail detail)
      : window_(window),
        device_(rendering::device_name()),
        detail_(detail),
        in_software_(is_software(device_)),
        controller_(in_software_ ? low_quality : best_quality - 1) {
    check_size(window.size());
  }

  FrameStats draw(const DrawList& list, Executor& executor) {
    const Target& target = picture();
    pictures_.start_frame();

    FrameStats stats;
    if (list.has_scene()) {
      if (!list.sprites.empty())
        misuse({"a DrawList with a 3D scene cannot have `sprites`; use `sprites_3d`, or its overlay"});
      stats = draw_timed(list, executor);
    } else {
      draw_flat(list, executor);
      overlay_.draw(list.overlay, target);
    }
    drawn_ = true;

    if (window_.visible()) target.copy_to(0, GL_COLOR_BUFFER_BIT, true);
    return stats;
  }

 private:
  friend class Renderer;

  std::size_t quality_step() const {
    switch (detail_) {
      case Detail::low: return low_quality;
      case Detail::medium: return medium_quality;
      case Detail::full: return best_quality;
      case Detail::automatic: break;
    }
    return drawn_ ? controller_.step() : medium_quality;
  }

  const Target& picture() {
    const PixelSize size = window_.size();
    if (!picture_ || picture_->size() != size) {
      check_size(size);
      picture_.emplace(size, 0);
    }
    return *picture_;
  }

  void draw_flat(const DrawList& list, Executor& executor) {
    const Sky sky = list.sky;
    const bool bare = list.sprites.empty();
    if (bare && sky.top == sky.bottom) {
      const glm::vec4 color(fractions_of(sky.top), 0);
      picture_->bind();
      return glClearBufferfv(GL_COLOR, 0, &color.x);
    }
    if (!bare || bare_sky_ != sky || flat_.size != picture_->size()) {
      flat_.size = picture_->size();
      paint_sprites(list.sprites, sky.top.with_alpha(255), sky.bottom.with_alpha(255), flat_, executor,
                    is_desktop() ? PixelOrder::blue_first : PixelOrder::red_first);
      bare_sky_ = bare ? std::optional(sky) : std::nullopt;
    }
    picture_->write(flat_.pixels.data(), flat_.size.width);
  }

  FrameStats draw_timed(const DrawList& list, Executor& executor) {
    // In software the clock runs between two waits, and the window is touched only after them, so that no
    // wait for the display is counted.
    const bool timed = detail_ == Detail::automatic && drawn_;
    if (timed && in_software_) glFinish();
    const Clock::time_point start = Clock::now();
    const FrameStats stats = scene_.draw(list, quality_step(), *picture_, executor);
    overlay_.draw(list.overlay, *picture_);
    if (timed && in_software_) {
      glFinish();
      // The first mesh alone costs much, since it brings in the passes that a backdrop saves.
      controller_.record(std::chrono::duration<float>(Clock::now() - start).count(), stats.meshes > 0);
    } else if (timed) {
      controller_.record(scene_.seconds_on_gpu());
    }
    return stats;
  }

  Window& window_;
  std::string device_;
  Detail detail_;
  bool in_software_;
  DetailController controller_;
  bool drawn_ = false;

  PictureCache pictures_;
  SceneRenderer scene_{pictures_, in_software_&& is_desktop()};  // painting on the picture needs blue first
  Image flat_;
  std::optional<Sky> bare_sky_;  // the one in `flat_`, unless that has sprites
  OverlayPass overlay_{pictures_};
  std::optional<Target> picture_;
};

Renderer::Renderer(Window& window, Detail detail) : state_(std::make_unique<State>(window, detail)) {}

Renderer::~Renderer() = default;

FrameStats Renderer::draw(const DrawList& list, Executor& executor) { return state_->draw(list, executor); }

void Renderer::finish() { glFinish(); }

void Renderer::wait_for_window() {
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  glClear(GL_COLOR_BUFFER_BIT);
}

Image Renderer::read_image() const {
  if (!state_->drawn_) misuse({"read_image needs a picture: call draw first"});
  return opaque_image_of(*state_->picture_);
}

Image Renderer::read_thumbnail() const {
  if (!state_->drawn_) misuse({"read_thumbnail needs a picture: call draw first"});
  const Vec2 whole = state_->picture_->size().extent();
  const Vec2 small = max(whole * min(256 / max(whole.x, whole.y), 1), {1, 1});
  const PixelSize size{static_cast<int>(small.x), static_cast<int>(small.y)};
  const Target halfway({2 * size.width, 2 * size.height}, 0);
  const Target thumbnail(size, 0);
  state_->picture_->scale_to(halfway);
  halfway.scale_to(thumbnail);
  return opaque_image_of(thumbnail);
}

Image Renderer::draw_model(const Model& model, const ClipPlayback& animation, Color color) {
  state_->scene_.draw_model(model, {.color = color, .animation = animation}, state_->picture());
  Image image = image_of(*state_->picture_);
  for (Color& pixel : image.pixels) {
    for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b})
      *channel = static_cast<std::uint8_t>(std::min(*channel * 255 / std::max<int>(pixel.a, 1), 255));
  }
  return image;
}

void Renderer::set_detail(Detail detail) { state_->detail_ = detail; }

void Renderer::set_frame_budget(float seconds) {
  if (!std::isfinite(seconds) || seconds <= 0) misuse({"a frame budget must be finite and above 0"});
  state_->controller_.set_budget(seconds);
}

std::string_view Renderer::device_name() const { return state_->device_; }

}  // namespace muster
