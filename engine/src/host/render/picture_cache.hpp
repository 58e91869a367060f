// Keeps a texture for each picture, for as long as the picture is being drawn.
#pragma once

#include <unordered_map>

#include "muster/draw/image.hpp"

#include "host/render/gl.hpp"

namespace muster::rendering {

class PictureCache {
 public:
  // The texture unit that pictures use. Everything else uses unit 0, which stays the active one.
  static constexpr int unit = 1;

  // Uploads it if it is new. Throws InputError if it is larger than OpenGL can hold.
  void bind(const Picture& picture);

  void start_frame();

 private:
  struct Entry {
    Picture picture;
    Object texture{ObjectKind::texture};
    int idle_frames = 0;
  };

  std::unordered_map<const Image*, Entry> entries_;
};

}  // namespace muster::rendering
