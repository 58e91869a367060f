// Draws the 3D part of a DrawList. Each part of it has a pass:
//
//     sky, ground                      ground_pass.cpp, shaders/ground.glsl
//     props, pieces, near crowds       mesh_pass.cpp, shaders/mesh.glsl
//     decals, sprites, particles       quad_pass.cpp, shaders/quad.glsl
//     far crowds                       host/raster: crowd_sorter.cpp, then crowd_painter.cpp
//     bars                             host/raster: bar_layout.cpp, then crowd_painter.cpp or quad_pass.cpp
//
// Software OpenGL is slow at small triangles and quick to read from, so there the processor paints on the
// picture itself. A GPU is the opposite: it is sent what was painted, and is never read from or waited for.
#pragma once

#include "host/raster/crowd_painter.hpp"
#include "host/render/backdrop.hpp"
#include "host/render/crowd_layer_pass.hpp"
#include "host/render/gpu_timer.hpp"
#include "host/render/ground_pass.hpp"
#include "host/render/mesh_pass.hpp"
#include "host/render/quad_pass.hpp"

namespace muster::rendering {

class SceneRenderer {
 public:
  SceneRenderer(PictureCache& pictures, bool in_software) : in_software_(in_software), programs_(pictures) {}

  // `quality_step` is an index of `qualities`.
  FrameStats draw(const DrawList& list, std::size_t quality_step, const Target& picture, Executor& executor);

  // On a GPU, the longer of the processor's part of the last frame and the GPU's part of a recent one.
  float seconds_on_gpu() const { return max(preparing_seconds_, timer_.seconds()); }

  // As Renderer::draw_model. The picture's colours are multiplied by its alpha.
  void draw_model(const Model& model, const Instance& instance, const Target& picture);

 private:
  enum class Layers {
    all,
    backdrop,       // the sky, the ground and the props
    over_backdrop,  // all but those, which the target already shows
  };

  struct Frame {
    const DrawList& list;
    const Viewpoint& view;
    const Quality& quality;
    const Target& picture;
    const Target* multisampled;  // null if edges are not smoothed
  };

  const Target* multisampled_target(PixelSize size);
  void draw_layers(const Frame& frame, Layers layers, const Target& target);
  void draw_in_software(const Frame& frame, const FrameStats& stats, bool steady, Executor& executor);
  void draw_on_gpu(const Frame& frame, const Canvas* crowd_layer);

  bool in_software_;
  float height_scale_ = 0;
  float preparing_seconds_ = 0;
  CrowdSorter crowds_;
  PieceSorter pieces_;
  BarLayout bars_;
  CrowdPainter painter_;
  ScenePrograms programs_;
  MeshPass meshes_{programs_};
  QuadPass quads_{programs_};
  GroundPass ground_;
  CrowdLayerPass crowd_layer_;
  GpuTimer timer_;
  Backdrop backdrop_;
  Canvas with_meshes_;
  std::optional<Target> multisampled_;
};

}  // namespace muster::rendering
