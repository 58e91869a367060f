// What a mesh's surface has beside its paint: textures, holes, a back and a glow.
#pragma once

#include <optional>

#include "muster/core/math.hpp"
#include "muster/draw/image.hpp"

namespace muster {

/// What a texture shows beyond 0 to 1.
enum class TextureWrap : std::uint8_t { repeat, clamp, mirror };

/// How a picture is looked up.
struct TextureSampling {
  TextureWrap across = TextureWrap::repeat;
  TextureWrap down = TextureWrap::repeat;
  bool smooth_near = true;  ///< Whether texels are blended where they are larger than pixels.
  bool smooth_far = true;   ///< The same, where they are smaller.
  bool mipmaps = true;

  friend bool operator==(const TextureSampling&, const TextureSampling&) = default;
};

/// A picture on a mesh. Its top left corner is at (0, 0), and its bottom right at (1, 1).
struct MeshTexture {
  Picture picture;
  TextureSampling sampling = {};

  /// The nearest texel.
  Color at(Vec2 uv) const;

  friend bool operator==(const MeshTexture&, const MeshTexture&) = default;
};

/// A triangle has the material of its first vertex.
struct MeshMaterial {
  std::optional<MeshTexture> texture = {};  ///< Multiplies the colour.
  float alpha_cutoff = 0;  ///< There is a hole wherever the texel's opacity times the vertex's is under this.
  bool double_sided = false;
  Color emissive = {};                               ///< Is added, whatever the light.
  std::optional<MeshTexture> emissive_texture = {};  ///< Multiplies that.

  friend bool operator==(const MeshMaterial&, const MeshMaterial&) = default;
};

}  // namespace muster
