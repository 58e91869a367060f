#include "host/render/scene_renderer.hpp"

#include <chrono>

#include <glm/ext/matrix_clip_space.hpp>

namespace muster::rendering {
namespace {

constexpr int multisamples = 4;
constexpr float most_multisampled_pixels = 3840 * 2400;  // beyond this it costs much memory, and shows little

// The state that the passes of a scene expect, for as long as it exists.
struct SceneState {
  SceneState() {
    glDisable(GL_BLEND);  // an overlay that threw leaves it on
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glFrontFace(GL_CW);  // since the picture is upside down
  }
  SceneState(const SceneState&) = delete;
  SceneState& operator=(const SceneState&) = delete;
  ~SceneState() {
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
  }
};

}  // namespace

const Target* SceneRenderer::multisampled_target(PixelSize size) {
  if (size.extent().x * size.extent().y > most_multisampled_pixels) return nullptr;
  if (!multisampled_ || multisampled_->size() != size) multisampled_.emplace(size, multisamples);
  return &*multisampled_;
}

FrameStats SceneRenderer::draw(const DrawList& list, std::size_t quality_step, const Target& picture,
                               Executor& executor) {
  const auto start = std::chrono::steady_clock::now();
  const Viewpoint view(list, picture.size(), height_scale_);
  height_scale_ = view.height_scale;
  Quality quality = qualities[quality_step];
  if (list.only_meshes) quality.smallest_mesh = quality.pile_layers = 0;
  const FrameStats stats = crowds_.sort(list.crowds(), view, quality, executor);
  pieces_.sort(list.pieces(), view);
  bars_.place(list.bars, view, executor);
  const Canvas* crowd_layer = !in_software_ && stats.impostors + stats.dots > 0
                                  ? &painter_.paint_layer(view.size, crowds_, executor)
                                  : nullptr;
  preparing_seconds_ = std::chrono::duration<float>(std::chrono::steady_clock::now() - start).count();

  const SceneState state;
  const Frame frame{list, view, quality, picture,
                    quality.multisampled ? multisampled_target(view.size) : nullptr};
  meshes_.start_frame();
  programs_.start_frame(list, view);
  if (in_software_) {
    draw_in_software(frame, stats, backdrop_.update(list, view, quality_step), executor);
  } else {
    timer_.time([&] { draw_on_gpu(frame, crowd_layer); });
  }
  return stats;
}

// Everything goes from front to back, so that each pixel is shaded about once.
void SceneRenderer::draw_layers(const Frame& frame, Layers layers, const Target& target) {
  if (layers != Layers::backdrop) {
    meshes_.add_crowds(crowds_);
    meshes_.add_pieces(pieces_);
  }
  // With a shadow map, props shade what moves and are shaded by it, so they are drawn over themselves.
  if (layers != Layers::over_backdrop || frame.quality.shadow_map_size > 0)
    meshes_.add_props(frame.list.props, frame.view, frame.quality);
  target.bind();
  if (layers != Layers::over_backdrop) glClear(GL_DEPTH_BUFFER_BIT);
  glDepthFunc(GL_LEQUAL);
  meshes_.draw(frame.view, frame.quality, target);
  if (layers != Layers::backdrop) quads_.draw_sprites(frame.list.sprites_3d, frame.view);
  if (layers != Layers::over_backdrop) ground_.draw(frame.view, programs_);
  if (layers != Layers::backdrop) quads_.draw_decals(frame.list.decals, frame.view);
}

void SceneRenderer::draw_on_gpu(const Frame& frame, const Canvas* crowd_layer) {
  const Target& target = frame.multisampled != nullptr ? *frame.multisampled : frame.picture;
  draw_layers(frame, Layers::all, target);
  if (crowd_layer != nullptr) crowd_layer_.draw(*crowd_layer, programs_);
  quads_.draw_particles(frame.list.particles, frame.view);
  quads_.draw_bars(bars_, frame.view.size);
  if (frame.multisampled != nullptr) target.copy_to(frame.picture.framebuffer());
}

void SceneRenderer::draw_in_software(const Frame& frame, const FrameStats& stats, bool steady,
                                     Executor& executor) {
  const DrawList& list = frame.list;
  const Target& picture = frame.picture;
  constexpr GLbitfield with_depth = GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT;
  const auto draw_smoothed = [&](Layers layers, const Target& target) {
    draw_layers(frame, layers, frame.multisampled != nullptr ? *frame.multisampled : target);
    if (frame.multisampled != nullptr)
      frame.multisampled->copy_to(target.framebuffer(),
                                  list.particles.empty() ? GL_COLOR_BUFFER_BIT : with_depth);
  };
  const auto draw_backdrop = [&](const Target& target) { draw_smoothed(Layers::backdrop, target); };
  const auto show = [&](const Canvas& canvas) { picture.write(canvas.row(0), canvas.stride()); };
  const bool any_painted = stats.impostors + stats.dots > 0 || !list.bars.empty();

  if (stats.meshes == 0 && pieces_.batches().empty() && list.decals.empty() && list.sprites_3d.empty() &&
      list.particles.empty()) {
    const Canvas& backdrop = backdrop_.canvas(picture, draw_backdrop);
    return show(any_painted ? painter_.paint(backdrop, crowds_, bars_, executor) : backdrop);
  }

  // Under meshes a backdrop costs one more pass, which pays only if the next frames can use it too.
  if (steady && frame.multisampled == nullptr) {
    backdrop_.target(picture.size(), draw_backdrop).copy_to(picture.framebuffer(), with_depth);
    draw_layers(frame, Layers::over_backdrop, picture);
  } else {
    draw_smoothed(Layers::all, picture);
  }
  if (any_painted) {
    with_meshes_.resize(picture.size());
    picture.read(with_meshes_.row(0), with_meshes_.stride());
    show(painter_.paint(with_meshes_, crowds_, bars_, executor));
  }
  picture.bind();
  quads_.draw_particles(list.particles, frame.view);
}

void SceneRenderer::draw_model(const Model& model, const Instance& instance, const Target& picture) {
  DrawList list;
  list.camera.pitch = 1e-3F;
  list.to_sun = {-0.35F, 0.45F, 0.82F};
  const Viewpoint view(list, picture.size());

  constexpr float margin = 1.08F;
  const auto [low, high] = model.levels().front().posed(instance.animation).bounds();
  const glm::vec3 middle = (low + high) / 2.F;
  const glm::vec3 size = glm::max(high - low, max(glm::distance(low, high), 1e-12F) * 1e-3F);
  const Vec2 pixels = picture.size().extent();
  const Vec2 half = pixels * (max(size.x / pixels.x, size.y / pixels.y) * margin / 2);
  const glm::mat4 to_clip = glm::ortho(middle.x - half.x, middle.x + half.x, middle.y + half.y,
                                       middle.y - half.y, -middle.z - size.z, size.z - middle.z);

  const SceneState state;
  const Target* multisampled = multisampled_target(picture.size());
  programs_.start_frame(list, view);
  (multisampled != nullptr ? *multisampled : picture).bind();
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glDepthFunc(GL_LEQUAL);
  meshes_.draw_alone(model, instance, to_clip);
  if (multisampled != nullptr) multisampled->copy_to(picture.framebuffer());
}

}  // namespace muster::rendering
