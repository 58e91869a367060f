#include "host/render/picture_cache.hpp"

#include "host/raster/model_cache.hpp"

namespace muster::rendering {

namespace {

void set_sampling(const TextureSampling& sampling) {
  constexpr std::array<GLint, 3> wraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
  const GLint with_mipmaps = sampling.smooth_far ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_LINEAR;
  const GLint without = sampling.smooth_far ? GL_LINEAR : GL_NEAREST;
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, sampling.mipmaps ? with_mipmaps : without);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, sampling.smooth_near ? GL_LINEAR : GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wraps.at(static_cast<std::size_t>(sampling.across)));
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wraps.at(static_cast<std::size_t>(sampling.down)));
}

}  // namespace

void PictureCache::bind(const Picture& picture, TextureUnit unit, const TextureSampling& sampling) {
  const Image& image = picture.image();
  const bool is_new = !entries_.contains(&image);
  if (is_new) {
    check_size(image.size);
    entries_.emplace(&image, Entry{picture});
  }
  Entry& entry = entries_.at(&image);
  entry.idle_frames = 0;

  const ActiveUnit active(unit);
  glBindTexture(GL_TEXTURE_2D, entry.texture.name());
  if (is_new) {
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.size.width, image.size.height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image.pixels.data());
  }
  if (sampling.mipmaps && !std::exchange(entry.has_mipmaps, true)) glGenerateMipmap(GL_TEXTURE_2D);
  if (std::exchange(entry.sampling, sampling) != sampling) set_sampling(sampling);
}

// A view may make a new picture for each frame, so those that cannot come back go at once.
void PictureCache::start_frame() {
  for (auto& [image, entry] : entries_) ++entry.idle_frames;
  std::erase_if(entries_, [](const auto& pair) {
    return pair.second.idle_frames > most_idle_frames || pair.second.picture.is_last_copy();
  });
}

}  // namespace muster::rendering
