// Runs the passes of a frame. Each part of a DrawList is drawn by one of them:
//
//     overlay                       overlay_pass.cpp, overlay_shapes.cpp, shaders/overlay.glsl
//     sky, ground, props, pieces    scene_pass.cpp, shaders/ground.glsl, shaders/mesh.glsl
//     crowds                        host/raster: crowd_sorter.cpp, then crowd_painter.cpp or scene_pass.cpp
//     sprites, a sky with no scene  presentation/draw/sprite_2d.cpp
#include "muster/render/renderer.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <optional>
#include <string>

#include "muster/core/error.hpp"

#include "host/raster/crowd_painter.hpp"
#include "host/raster/crowd_sorter.hpp"
#include "host/raster/quality.hpp"
#include "host/render/backdrop.hpp"
#include "host/render/gl.hpp"
#include "host/render/overlay_pass.hpp"
#include "host/render/picture_cache.hpp"
#include "host/render/piece_sorter.hpp"
#include "host/render/scene_pass.hpp"

namespace muster {
namespace {

using namespace rendering;
using Clock = std::chrono::steady_clock;

constexpr int multisamples = 4;
constexpr float most_multisampled_pixels = 3840 * 2400;  // beyond this it costs much memory, and shows little

bool is_software(std::string_view device) {
  constexpr std::array names{"llvmpipe", "softpipe", "SwiftShader", "Software"};
  return std::ranges::any_of(names,
                             [&](const char* name) { return device.find(name) != std::string_view::npos; });
}

}  // namespace

class Renderer::State {
 public:
  State(Window& window, Detail detail)
      : window_(window),
        device_(reinterpret_cast<const char*>(glGetString(GL_RENDERER))),
        detail_(detail),
        in_software_(is_software(device_)),
        controller_(in_software_ ? 0 : best_quality - 1) {
    check_size(window.size());
  }

  FrameStats draw(const DrawList& list, Executor& executor) {
    const PixelSize size = window_.size();
    if (!picture_ || picture_->size() != size) {
      check_size(size);
      multisampled_.reset();
      picture_.emplace(size, 0);
    }
    pictures_.start_frame();

    FrameStats stats;
    if (list.has_scene()) {
      if (!list.sprites.empty()) misuse({"a DrawList with a 3D scene cannot have sprites; use its overlay"});
      stats = draw_timed(list, executor);
    } else {
      draw_flat(list, executor);
      overlay_.draw(list.overlay, *picture_);
    }
    drawn_ = true;

    if (window_.visible()) copy(*picture_, 0, true);
    return stats;
  }

 private:
  friend class Renderer;

  std::size_t quality_step() const {
    switch (detail_) {
      case Detail::low: return 0;
      case Detail::medium: return medium_quality;
      case Detail::full: return best_quality;
      case Detail::automatic: break;
    }
    return drawn_ ? controller_.step() : medium_quality;
  }

  static void copy(const Target& source, GLuint framebuffer, bool upside_down) {
    const auto [width, height] = source.size();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source.framebuffer());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, width, height, 0, upside_down ? height : 0, width, upside_down ? 0 : height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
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
                    PixelOrder::blue_first);
      bare_sky_ = bare ? std::optional(sky) : std::nullopt;
    }
    picture_->write(flat_.pixels.data(), flat_.size.width);
  }

  FrameStats draw_timed(const DrawList& list, Executor& executor) {
    const Viewpoint view(list, picture_->size());
    const Quality& quality = qualities[quality_step()];

    // The clock runs between two waits, and the window is touched only after them, so that no wait for the
    // display is counted.
    glFinish();
    const Clock::time_point start = Clock::now();
    const FrameStats stats = sorter_.sort(list.crowds(), view, quality, executor);
    pieces_.sort(list.pieces(), view);
    draw_scene(list, view, quality, stats, executor);
    overlay_.draw(list.overlay, *picture_);
    if (detail_ == Detail::automatic && drawn_) {
      glFinish();
      // In software the first mesh alone costs much, since it brings in the passes that a backdrop saves.
      const bool representative = !in_software_ || stats.meshes > 0;
      controller_.record(std::chrono::duration<float>(Clock::now() - start).count(), representative);
    }
    return stats;
  }

  void draw_scene(const DrawList& list, const Viewpoint& view, const Quality& quality,
                  const FrameStats& stats, Executor& executor) {
    const bool multisampled =
        quality.multisampled && view.size.extent().x * view.size.extent().y <= most_multisampled_pixels;
    const auto draw_meshes = [&](SceneLayers layers) {
      if (multisampled && !multisampled_) multisampled_.emplace(view.size, multisamples);
      scene_.draw(list, sorter_, pieces_, view, quality, layers, multisampled ? *multisampled_ : *picture_);
      if (multisampled) copy(*multisampled_, picture_->framebuffer(), false);
    };
    const bool any_meshes = stats.meshes > 0 || !pieces_.batches().empty();
    const bool any_painted = stats.impostors + stats.dots > 0;

    // Under meshes a backdrop costs one more pass, which pays only if the next frames can use it too.
    const bool steady = backdrop_.update(list, view);
    const bool on_backdrop = !any_meshes || (steady && !multisampled);
    if (on_backdrop && !backdrop_.ready()) {
      draw_meshes(SceneLayers::backdrop);
      backdrop_.capture(*picture_);
    }
    if (!any_meshes) {
      show(any_painted ? painter_.paint(backdrop_.canvas(), sorter_, executor) : backdrop_.canvas());
      return;
    }

    if (on_backdrop) show(backdrop_.canvas());
    draw_meshes(on_backdrop ? SceneLayers::over_backdrop : SceneLayers::all);
    if (!any_painted) return;
    with_meshes_.resize(view.size);
    picture_->read(with_meshes_.row(0), with_meshes_.stride());
    show(painter_.paint(with_meshes_, sorter_, executor));
  }

  void show(const Canvas& canvas) { picture_->write(canvas.row(0), canvas.stride()); }

  Window& window_;
  std::string device_;
  Detail detail_;
  bool in_software_;
  DetailController controller_;
  bool drawn_ = false;

  CrowdSorter sorter_;
  PieceSorter pieces_;
  PictureCache pictures_;
  ScenePass scene_{pictures_};
  Image flat_;
  std::optional<Sky> bare_sky_;  // the one in `flat_`, unless that has sprites
  Backdrop backdrop_;
  Canvas with_meshes_;
  CrowdPainter painter_;
  OverlayPass overlay_{pictures_};
  std::optional<Target> picture_;
  std::optional<Target> multisampled_;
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
  const std::optional<Target>& picture = state_->picture_;
  if (!state_->drawn_ || !picture) misuse({"read_image needs a picture: call draw first"});
  Image image{picture->size(), {}};
  image.pixels.resize(static_cast<std::size_t>(image.size.width) * image.size.height);
  picture->read(image.pixels.data(), image.size.width);
  for (Color& pixel : image.pixels) pixel = {pixel.b, pixel.g, pixel.r, 255};
  return image;
}

void Renderer::set_detail(Detail detail) {
  if (std::exchange(state_->detail_, detail) != detail) state_->backdrop_.forget();
}

void Renderer::set_frame_budget(float seconds) {
  if (!std::isfinite(seconds) || seconds <= 0) misuse({"a frame budget must be finite and above 0"});
  state_->controller_.set_budget(seconds);
}

std::string_view Renderer::device_name() const { return state_->device_; }

}  // namespace muster
