// Turns glTF's materials into the engine's, and into the paint of vertices.
#pragma once

#include <glm/mat3x2.hpp>
#include <glm/vec4.hpp>

#include "muster/draw/model.hpp"

#include "presentation/gltf/document.hpp"

namespace muster::gltf {

/// Where a vertex's place in a texture comes from.
struct TextureCoordinates {
  std::string attribute;  ///< Empty without a texture.
  glm::dmat3x2 transform{1};
};

/// What a glTF material gives to each of its vertices.
struct Surface {
  bool is_team = false;
  glm::dvec4 factor{1};
  TextureCoordinates base = {};
  TextureCoordinates emissive = {};
  std::uint16_t material = Vertex().material;
};

/// Reads each material and decodes each image once.
class Materials {
 public:
  Materials(Document& document, std::vector<std::string>& warnings)
      : document_(document), warnings_(warnings) {}

  const Surface& get(Json reference);

  /// Those that the surfaces so far refer to.
  const std::vector<MeshMaterial>& all() const { return materials_; }

 private:
  Surface read(Json material);
  std::optional<MeshTexture> texture(Json use, TextureCoordinates& coordinates);
  std::optional<Picture> decode(Json image, std::size_t number);

  Document& document_;
  std::vector<std::string>& warnings_;
  std::map<std::size_t, Surface> surfaces_;
  std::map<std::size_t, std::optional<Picture>> pictures_;
  std::vector<MeshMaterial> materials_;
  std::uint64_t texels_ = 0;
};

Color srgb_of(glm::dvec3 linear);

}  // namespace muster::gltf
