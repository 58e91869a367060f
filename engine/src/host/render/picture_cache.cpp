#include "host/render/picture_cache.hpp"

#include "host/raster/model_cache.hpp"

namespace muster::rendering {

void PictureCache::bind(const Picture& picture) {
  const Image& image = picture.image();
  const bool is_new = !entries_.contains(&image);
  if (is_new) {
    check_size(image.size);
    entries_.emplace(&image, Entry{picture});
  }
  Entry& entry = entries_.at(&image);
  entry.idle_frames = 0;

  glActiveTexture(GL_TEXTURE0 + unit);
  if (is_new) {
    bind_texture(entry.texture, GL_LINEAR);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.size.width, image.size.height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image.pixels.data());
  } else {
    glBindTexture(GL_TEXTURE_2D, entry.texture.name());
  }
  glActiveTexture(GL_TEXTURE0);
}

// A view may make a new picture for each frame, so those that cannot come back go at once.
void PictureCache::start_frame() {
  for (auto& [image, entry] : entries_) ++entry.idle_frames;
  std::erase_if(entries_, [](const auto& pair) {
    return pair.second.idle_frames > most_idle_frames || pair.second.picture.is_last_copy();
  });
}

}  // namespace muster::rendering
