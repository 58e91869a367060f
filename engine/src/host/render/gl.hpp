// RAII wrappers for OpenGL's objects: buffers, textures, programs and render targets. Calls and shaders keep
// to what both OpenGL 3.3 and OpenGL ES 3.0 have, except where they ask `is_desktop`.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <utility>

#if defined(__EMSCRIPTEN__)
#include <GLES3/gl3.h>
#include <emscripten/html5_webgl.h>
#else
#include <epoxy/gl.h>
#endif
#include <glm/mat4x4.hpp>

#include "muster/draw/color.hpp"
#include "muster/input/input.hpp"

namespace muster::rendering {

#if defined(__EMSCRIPTEN__)
#define GL_BGRA 0x80E1
#define GL_TIME_ELAPSED 0x88BF
constexpr bool is_desktop() { return false; }
inline bool has_timer() {
  return emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(),
                                           "EXT_disjoint_timer_query_webgl2");
}
#else
inline bool is_desktop() { return epoxy_is_desktop_gl(); }
inline bool has_timer() { return is_desktop() || epoxy_has_gl_extension("GL_EXT_disjoint_timer_query"); }
#endif

// As the driver calls it.
const char* device_name();

// The first is the active one between calls.
enum class TextureUnit : int { general, picture, base, emissive, joints, hills, fog };

enum class ObjectKind {
  buffer,
  vertex_array,
  texture,
  renderbuffer,
  framebuffer,
  query,
  program,
  vertex_shader,
  fragment_shader
};

class Object {
 public:
  explicit Object(ObjectKind kind);
  Object(Object&& other) noexcept : kind_(other.kind_), name_(std::exchange(other.name_, 0)) {}
  ~Object();

  GLuint name() const { return name_; }

 private:
  ObjectKind kind_;
  GLuint name_ = 0;
};

// Red, green and blue, from 0 to 1.
inline glm::vec3 fractions_of(Color color) { return glm::vec3(color.r, color.g, color.b) / 255.F; }

// Each source holds both stages, under `#ifdef VERTEX` and `#else`.
class Program {
 public:
  // `options` are lines that go before both sources.
  Program(std::string_view vertex_source, std::string_view fragment_source, std::string_view options = "");

  void use() const { glUseProgram(program_.name()); }

  // The program must be in use. A uniform that it lacks is ignored.
  void set(const char* name, float value) const { glUniform1f(uniform(name), value); }
  void set(const char* name, Vec2 value) const { glUniform2f(uniform(name), value.x, value.y); }
  void set(const char* name, Color value) const { set(name, fractions_of(value)); }
  void set(const char* name, glm::vec3 value) const { glUniform3fv(uniform(name), 1, &value.x); }
  void set(const char* name, glm::vec4 value) const { glUniform4fv(uniform(name), 1, &value.x); }
  void set(const char* name, const glm::mat4& value) const {
    glUniformMatrix4fv(uniform(name), 1, GL_FALSE, &value[0][0]);
  }
  void set_sampler(const char* name, TextureUnit unit) const {
    glUniform1i(uniform(name), static_cast<int>(unit));
  }

 private:
  GLint uniform(const char* name) const { return glGetUniformLocation(program_.name(), name); }

  Object program_{ObjectKind::program};
};

// Colour and depth to draw into. Its first row is the top of the picture.
class Target {
 public:
  // With `samples` above 0 it is multisampled, and has no texture.
  Target(PixelSize size, int samples);

  PixelSize size() const { return size_; }
  GLuint framebuffer() const { return framebuffer_.name(); }
  GLuint texture() const { return texture_.name(); }

  // For drawing and for reading.
  void bind() const;

  // Copies the picture, which resolves its samples. `buffers` are OpenGL's bits for colour and depth.
  void copy_to(GLuint framebuffer, GLbitfield buffers = GL_COLOR_BUFFER_BIT, bool upside_down = false) const;
  void scale_to(const Target& other) const;

  // A pixel is the bytes blue, green, red and alpha, or with red first unless `is_desktop`. `stride` is in
  // pixels.
  void read(void* pixels, int stride) const;
  void write(const void* pixels, int stride) const;

 private:
  PixelSize size_;
  Object texture_{ObjectKind::texture};
  Object samples_{ObjectKind::renderbuffer};
  Object depth_{ObjectKind::renderbuffer};
  Object framebuffer_{ObjectKind::framebuffer};
};

// Throws InputError if a target or a texture cannot be so large.
void check_size(PixelSize size);

// Binds a texture, with no mipmaps.
void bind_texture(const Object& texture, GLint filter);

// Makes a texture unit the active one for as long as it exists.
class ActiveUnit {
 public:
  explicit ActiveUnit(TextureUnit unit) { glActiveTexture(GL_TEXTURE0 + static_cast<int>(unit)); }
  ActiveUnit(const ActiveUnit&) = delete;
  ActiveUnit& operator=(const ActiveUnit&) = delete;
  ~ActiveUnit() { glActiveTexture(GL_TEXTURE0); }
};

// Binds a buffer and gives it new storage, so that nothing waits for draws that still read the old.
template <class Item>
void fill_buffer(GLenum binding, const Object& buffer, std::span<const Item> items, GLenum usage) {
  glBindBuffer(binding, buffer.name());
  glBufferData(binding, static_cast<GLsizeiptr>(items.size_bytes()), items.data(), usage);
}

// Feeds an attribute from the bound array buffer. Bytes arrive as fractions of 255, and GL_INT as integers.
void set_attribute(GLuint location, int components, GLenum type, std::size_t stride, std::size_t offset);

}  // namespace muster::rendering
