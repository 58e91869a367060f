#include "host/render/gl.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <stdexcept>
#include <string>

#include <fmt/core.h>

#include "muster/core/error.hpp"

namespace muster::rendering {
namespace {

constexpr int largest_side = 16384;  // that a Mark can reach

void compile(const Object& shader, const std::string& source) {
  const char* text = source.c_str();
  glShaderSource(shader.name(), 1, &text, nullptr);
  glCompileShader(shader.name());
  GLint compiled = 0;
  glGetShaderiv(shader.name(), GL_COMPILE_STATUS, &compiled);
  if (compiled != 0) return;
  std::array<char, 2048> log{};
  glGetShaderInfoLog(shader.name(), log.size(), nullptr, log.data());
  throw std::runtime_error(fmt::format("the OpenGL driver cannot compile a shader: {}", log.data()));
}

GLenum pixel_format() { return is_desktop() ? GL_BGRA : GL_RGBA; }

void attach(GLenum attachment, const Object& renderbuffer, GLenum format, PixelSize size, int samples) {
  glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer.name());
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width, size.height);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer.name());
}

}  // namespace

const char* device_name() {
  GLenum name = GL_RENDERER;
#if defined(__EMSCRIPTEN__)
  constexpr GLenum unmasked_renderer = 0x9246;
  if (emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), "WEBGL_debug_renderer_info"))
    name = unmasked_renderer;
#endif
  return reinterpret_cast<const char*>(glGetString(name));
}

Object::Object(ObjectKind kind) : kind_(kind) {
  switch (kind) {
    case ObjectKind::buffer: glGenBuffers(1, &name_); break;
    case ObjectKind::vertex_array: glGenVertexArrays(1, &name_); break;
    case ObjectKind::texture: glGenTextures(1, &name_); break;
    case ObjectKind::renderbuffer: glGenRenderbuffers(1, &name_); break;
    case ObjectKind::framebuffer: glGenFramebuffers(1, &name_); break;
    case ObjectKind::query: glGenQueries(1, &name_); break;
    case ObjectKind::program: name_ = glCreateProgram(); break;
    case ObjectKind::vertex_shader: name_ = glCreateShader(GL_VERTEX_SHADER); break;
    case ObjectKind::fragment_shader: name_ = glCreateShader(GL_FRAGMENT_SHADER); break;
  }
}

Object::~Object() {
  switch (kind_) {
    case ObjectKind::buffer: glDeleteBuffers(1, &name_); break;
    case ObjectKind::vertex_array: glDeleteVertexArrays(1, &name_); break;
    case ObjectKind::texture: glDeleteTextures(1, &name_); break;
    case ObjectKind::renderbuffer: glDeleteRenderbuffers(1, &name_); break;
    case ObjectKind::framebuffer: glDeleteFramebuffers(1, &name_); break;
    case ObjectKind::query: glDeleteQueries(1, &name_); break;
    case ObjectKind::program: glDeleteProgram(name_); break;
    case ObjectKind::vertex_shader:
    case ObjectKind::fragment_shader: glDeleteShader(name_); break;
  }
}

Program::Program(std::string_view vertex_source, std::string_view fragment_source, std::string_view options) {
  const Object vertex(ObjectKind::vertex_shader);
  const Object fragment(ObjectKind::fragment_shader);
  const std::string_view version = is_desktop() ? "#version 330 core" : R"(#version 300 es
      precision highp float; precision highp int; precision highp sampler2D; precision highp sampler2DShadow;)";
  compile(vertex, fmt::format("{}\n#define VERTEX\n{}\n{}", version, options, vertex_source));
  compile(fragment, fmt::format("{}\n{}\n{}", version, options, fragment_source));
  glAttachShader(program_.name(), vertex.name());
  glAttachShader(program_.name(), fragment.name());
  glLinkProgram(program_.name());
  GLint linked = 0;
  glGetProgramiv(program_.name(), GL_LINK_STATUS, &linked);
  if (linked != 0) return;
  std::array<char, 2048> log{};
  glGetProgramInfoLog(program_.name(), log.size(), nullptr, log.data());
  throw std::runtime_error(fmt::format("the OpenGL driver cannot link a program: {}", log.data()));
}

Target::Target(PixelSize size, int samples) : size_(size) {
  bind();
  if (samples > 0) {
    attach(GL_COLOR_ATTACHMENT0, samples_, GL_RGBA8, size, samples);
  } else {
    bind_texture(texture_, GL_NEAREST);
    // Asked in this way, Mesa keeps the bytes in the order that windows have, and showing them is a plain
    // copy.
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.width, size.height, 0, pixel_format(), GL_UNSIGNED_BYTE,
                 nullptr);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
  }
  attach(GL_DEPTH_ATTACHMENT, depth_, GL_DEPTH_COMPONENT24, size, samples);
  if (glGetError() == GL_OUT_OF_MEMORY ||
      glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw std::runtime_error(fmt::format("OpenGL has no room for a picture of {}x{}; choose a smaller size",
                                         size.width, size.height));
  }
}

void Target::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  glViewport(0, 0, size_.width, size_.height);
}

void Target::copy_to(GLuint framebuffer, GLbitfield buffers, bool upside_down) const {
  const auto [width, height] = size_;
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
  glBlitFramebuffer(0, 0, width, height, 0, upside_down ? height : 0, width, upside_down ? 0 : height,
                    buffers, GL_NEAREST);
}

void Target::scale_to(const Target& other) const {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, other.framebuffer());
  glBlitFramebuffer(0, 0, size_.width, size_.height, 0, 0, other.size_.width, other.size_.height,
                    GL_COLOR_BUFFER_BIT, GL_LINEAR);
}

void Target::read(void* pixels, int stride) const {
  bind();
  glPixelStorei(GL_PACK_ROW_LENGTH, stride);
  glReadPixels(0, 0, size_.width, size_.height, pixel_format(), GL_UNSIGNED_BYTE, pixels);
}

void Target::write(const void* pixels, int stride) const {
  glBindTexture(GL_TEXTURE_2D, texture_.name());
  glPixelStorei(GL_UNPACK_ROW_LENGTH, stride);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size_.width, size_.height, pixel_format(), GL_UNSIGNED_BYTE,
                  pixels);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void check_size(PixelSize size) {
  int limit = largest_side;
  for (const GLenum name : {GL_MAX_TEXTURE_SIZE, GL_MAX_RENDERBUFFER_SIZE, GL_MAX_VIEWPORT_DIMS}) {
    std::array<GLint, 2> values{limit, limit};
    glGetIntegerv(name, values.data());
    limit = std::min({limit, values[0], values[1]});
  }
  if (size.width > limit || size.height > limit) {
    throw InputError(fmt::format("size {}x{}", size.width, size.height), "is more than OpenGL can draw here",
                     fmt::format("each side must be at most {}", limit));
  }
}

void bind_texture(const Object& texture, GLint filter) {
  glBindTexture(GL_TEXTURE_2D, texture.name());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void set_attribute(GLuint location, int components, GLenum type, std::size_t stride, std::size_t offset) {
  glEnableVertexAttribArray(location);
  if (type == GL_INT) {
    glVertexAttribIPointer(location, components, type, static_cast<GLsizei>(stride),
                           std::bit_cast<const void*>(offset));
    return;
  }
  glVertexAttribPointer(location, components, type, type == GL_UNSIGNED_BYTE ? GL_TRUE : GL_FALSE,
                        static_cast<GLsizei>(stride), std::bit_cast<const void*>(offset));
}

}  // namespace muster::rendering
