// Keeps a texture for each picture, for as long as the picture is being drawn.
#pragma once

#include <unordered_map>

#include "muster/draw/material.hpp"

#include "host/render/gl.hpp"

namespace muster::rendering {

class PictureCache {
 public:
  static constexpr TextureSampling stretched{
      .across = TextureWrap::clamp, .down = TextureWrap::clamp, .mipmaps = false};

  // Uploads it if it is new. Throws InputError if it is larger than OpenGL can hold.
  void bind(const Picture& picture, TextureUnit unit = TextureUnit::picture,
            const TextureSampling& sampling = stretched);

  void start_frame();

 private:
  struct Entry {
    Picture picture;
    Object texture{ObjectKind::texture};
    std::optional<TextureSampling> sampling = {};
    bool has_mipmaps = false;
    int idle_frames = 0;
  };

  std::unordered_map<const Image*, Entry> entries_;
};

}  // namespace muster::rendering
