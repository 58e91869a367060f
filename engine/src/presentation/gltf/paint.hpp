// Turns glTF's materials into the paint of vertices.
#pragma once

#include <memory>

#include <glm/mat3x2.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <stb_image.h>

#include "muster/draw/color.hpp"

#include "presentation/gltf/document.hpp"

namespace muster::gltf {

/// The parts of a glTF material that decide a vertex's colour.
struct Material {
  /// `index` is that of the material, or -1.
  Material(const tinygltf::Model& document, int index);

  bool painted = false;
  glm::dvec3 factor{1};
  int image = -1;
  int coordinates = 0;  ///< which TEXCOORD
  glm::dmat3x2 to_texture{1};
  int wrap_across = TINYGLTF_TEXTURE_WRAP_REPEAT;
  int wrap_down = TINYGLTF_TEXTURE_WRAP_REPEAT;
};

/// Holds one decoded image at a time, so ask for all that use one image together.
class TextureSampler {
 public:
  explicit TextureSampler(const tinygltf::Model& document) : document_(document) {}

  /// The linear colour of the nearest texel. It is white if the image is missing or cannot be decoded.
  glm::dvec3 sample(const Material& material, glm::dvec2 at);

 private:
  void decode(int image);

  const tinygltf::Model& document_;
  int image_ = -1;
  int width_ = 0;
  int height_ = 0;
  std::unique_ptr<unsigned char, void (*)(void*)> texels_{nullptr, stbi_image_free};
  std::size_t texels_decoded_ = 0;
};

Color paint_of(glm::dvec3 linear);

}  // namespace muster::gltf
