// Draws decals, sprites in 3D, particles and health bars, as instances of one parallelogram.
#pragma once

#include <vector>

#include "host/raster/bar_layout.hpp"
#include "host/render/scene_programs.hpp"

namespace muster::rendering {

// Each draws into the target that is bound.
class QuadPass {
 public:
  explicit QuadPass(ScenePrograms& programs);

  void draw_decals(std::span<const GroundDecal> decals, const Viewpoint& view);
  void draw_sprites(std::span<const Sprite3D> sprites, const Viewpoint& view);
  void draw_particles(std::span<const Particle3D> particles, const Viewpoint& view);
  void draw_bars(const BarLayout& bars, PixelSize size);

 private:
  struct Quad {
    glm::vec3 centre;  // from the camera's target; a bar's is in clip space
    float amount;      // the width of a ring, or how full a bar is, in the units of `corners`
    glm::vec3 across;  // from the centre to an edge
    glm::vec3 down;
    Box corners;  // in its picture; or from -1 to 1 over a round thing; or from 0 to 1 inside a bar's border
    Color color;
  };

  void add_decal(const GroundDecal& decal, const Viewpoint& view);

  // Leaves out one that is out of view.
  void add(const Quad& quad, const Viewpoint& view);

  void flush(Shader shader, const Picture* picture = nullptr);

  ScenePrograms& programs_;
  Object layout_{ObjectKind::vertex_array};
  Object buffer_{ObjectKind::buffer};
  std::vector<Quad> quads_;
  std::vector<const Sprite3D*> by_picture_;
};

}  // namespace muster::rendering
