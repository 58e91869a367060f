// Rasterises a mesh into an Impostor, on the processor.
#pragma once

#include <vector>

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "muster/draw/model.hpp"

#include "host/raster/impostor.hpp"
#include "host/raster/viewpoint.hpp"

namespace muster::rendering {

// How a model appears in one impostor.
struct Pose {
  Vec2 facing{0, 1};    // of length 1
  glm::vec3 across{0};  // a point's pixel is `origin` plus its dot products with these two
  glm::vec3 down{0};
  Vec2 origin;
  float size = 0;  // on screen

  // From 0 to 1. True to life, a far crowd would fade into the ground. So with distance a model grows
  // stouter and brighter, and loses its paint and its shadow.
  float remoteness = 0;

  ClipPlayback animation = {};
  float brightness = 1;  // under fog
};

// The colour and area of a model that is drawn as a dot.
struct DotAverage {
  glm::vec4 color{0};  // its mean colour is rgb, plus alpha times the instance's; from 0 to 1
  float area = 0;      // in square units of the world
  float lift = 0;      // how far its centre appears above its foot, in units of the world
};

// Roughly how many microseconds it takes to bake one of that size.
float baking_cost(const Model& model, float size);

// It keeps its buffers between calls, so use one for each thread.
class ImpostorBaker {
 public:
  void bake(const Model& model, const Pose& pose, const Viewpoint& view, Impostor& impostor);
  DotAverage average(const Model& model, const Pose& pose, const Viewpoint& view);

 private:
  struct Corner {
    Vec2 body;  // in samples
    Vec2 shadow;
    float height = 0;
    glm::vec4 color{0};  // as in DotAverage
    glm::vec4 back_color{0};
  };

  struct Sample {
    glm::vec4 color{0};
    float height = 0;  // as alpha holds it
  };

  struct Texel {
    std::uint32_t own = 0;
    std::uint32_t weights = 0;
  };

  void place(const Mesh& mesh, const Model& model, const Pose& pose, const Viewpoint& view);
  void sample(const Model& model, const Pose& pose, const Viewpoint& view);
  template <bool HasMaterial>
  void draw_triangle(const Mesh& mesh, std::size_t first_index);
  Texel texel(int x, int y) const;

  int fineness_ = 1;  // samples along a pixel
  float shadow_darkness_ = 0;
  float brightness_ = 1;
  int left_ = 0;  // the pixels that the samples cover
  int top_ = 0;
  int width_ = 0;
  int height_ = 0;
  std::vector<ClipSet::JointMatrix> joints_;
  std::vector<Corner> corners_;
  std::vector<Sample> samples_;
  std::vector<Texel> row_;
  Impostor draft_;
};

}  // namespace muster::rendering
