#include "host/render/quad_pass.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "muster/core/error.hpp"

namespace muster::rendering {
namespace {

constexpr Box round_corners{{-1, -1}, {1, 1}};

glm::vec3 from_target(glm::vec3 at, const Viewpoint& view) {
  return at - glm::vec3(view.camera.target.x, 0, view.camera.target.y);
}

// How many tiles a decal has along a side. Small ones follow the hills, and a large ring leaves its middle
// out.
int tiles_across(const GroundDecal& decal, const Viewpoint& view) {
  constexpr float large_in_pixels = 64;
  constexpr float most_tiles = 32;
  const bool large_ring =
      decal.ring_width > 0 && decal.radius * view.focal_length > large_in_pixels * view.camera.distance;
  const Vec2 cell = view.has_hills ? hill_cell(*view.ground) : Vec2{decal.radius, decal.radius} * 2;
  return static_cast<int>(
      clamp(std::ceil(2 * decal.radius / min(cell.x, cell.y)), large_ring ? most_tiles / 2 : 1, most_tiles));
}

}  // namespace

QuadPass::QuadPass(ScenePrograms& programs) : programs_(programs) {
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
  set_attribute(0, 4, GL_FLOAT, sizeof(Quad), offsetof(Quad, centre));
  set_attribute(1, 3, GL_FLOAT, sizeof(Quad), offsetof(Quad, across));
  set_attribute(2, 3, GL_FLOAT, sizeof(Quad), offsetof(Quad, down));
  set_attribute(3, 4, GL_FLOAT, sizeof(Quad), offsetof(Quad, corners));
  set_attribute(4, 4, GL_UNSIGNED_BYTE, sizeof(Quad), offsetof(Quad, color));
  for (GLuint input = 0; input <= 4; ++input) glVertexAttribDivisor(input, 1);
}

void QuadPass::add(const Quad& quad, const Viewpoint& view) {
  const float reach = glm::length(quad.across) + glm::length(quad.down);
  const float ground = view.ground->height_at(Vec2{quad.centre.x, quad.centre.z} + view.camera.target);
  if (std::isfinite(reach) && view.may_see(quad.centre + glm::vec3(0, ground, 0), reach))
    quads_.push_back(quad);
}

void QuadPass::add_decal(const GroundDecal& decal, const Viewpoint& view) {
  if (!(decal.radius > 0)) return;
  const Vec2 way = length(decal.facing) > 0 ? normalised(decal.facing) : GroundDecal().facing;
  const glm::vec3 across = glm::vec3(-way.y, 0, way.x) * decal.radius;
  const glm::vec3 down = glm::vec3(-way.x, 0, -way.y) * decal.radius;
  const glm::vec3 centre = from_target({decal.at.x, 0, decal.at.y}, view);
  const float width = decal.ring_width > 0 && decal.picture == nullptr ? decal.ring_width / decal.radius : 2;
  const int tiles = tiles_across(decal, view);
  const float half = 1 / static_cast<float>(tiles);
  for (int row = 0; row < tiles; ++row) {
    for (int column = 0; column < tiles; ++column) {
      const Vec2 middle =
          Vec2{static_cast<float>(2 * column + 1), static_cast<float>(2 * row + 1)} * half - Vec2{1, 1};
      if (decal.picture == nullptr &&
          (length(middle) > 1 + 2 * half || length(middle) < 1 - width - 2 * half))
        continue;
      const Box corners = decal.picture != nullptr ? Box::around(middle / 2 + Vec2{0.5F, 0.5F}, {half, half})
                                                   : Box{middle, middle}.grown(half);
      add({centre + across * middle.x + down * middle.y, width, across * half, down * half, corners,
           decal.color},
          view);
    }
  }
}

void QuadPass::draw_decals(std::span<const GroundDecal> decals, const Viewpoint& view) {
  for (std::size_t index = 0; index < decals.size(); ++index) {
    add_decal(decals[index], view);
    if (index + 1 == decals.size() || decals[index + 1].picture != decals[index].picture)
      flush(Shader::decal, decals[index].picture);
  }
}

void QuadPass::draw_sprites(std::span<const Sprite3D> sprites, const Viewpoint& view) {
  by_picture_.clear();
  for (const Sprite3D& sprite : sprites) {
    if (sprite.picture == nullptr) misuse({"a Sprite3D needs a picture"});
    by_picture_.push_back(&sprite);
  }
  std::ranges::stable_sort(by_picture_, {}, &Sprite3D::picture);
  for (std::size_t index = 0; index < by_picture_.size(); ++index) {
    const Sprite3D& sprite = *by_picture_[index];
    const Vec2 texels = sprite.picture->size().extent();
    const auto uv = [&](Vec2 texel) { return Vec2{texel.x / texels.x, texel.y / texels.y}; };
    const glm::vec3 up = view.up * (sprite.size.y / 2);
    add({from_target(sprite.at, view) + up,
         0,
         view.right * (sprite.size.x / 2),
         -up,
         {uv(sprite.from_texels.low), uv(sprite.from_texels.high)},
         sprite.tint},
        view);
    if (index + 1 == by_picture_.size() || by_picture_[index + 1]->picture != sprite.picture)
      flush(Shader::sprite, sprite.picture);
  }
}

void QuadPass::draw_particles(std::span<const Particle3D> particles, const Viewpoint& view) {
  for (const Particle3D& particle : particles)
    add({from_target(particle.at, view), 0, view.right * particle.radius, -view.up * particle.radius,
         round_corners, particle.color},
        view);
  flush(Shader::particle);
}

void QuadPass::draw_bars(const BarLayout& bars, PixelSize size) {
  const Vec2 per_pixel{2 / size.extent().x, 2 / size.extent().y};
  for (std::size_t index = 0; index < bars.tops().size(); ++index) {
    if (bars.tops()[index] == BarLayout::hidden) continue;
    const BarBox& box = bars.boxes()[index];
    const glm::vec2 half(box.width / 2.0, box.height / 2.0);
    const glm::vec2 centre = glm::vec2(box.left, bars.tops()[index]) + half;
    const glm::vec2 inside = 2.F * (half - static_cast<float>(box.border));
    const glm::vec2 border = static_cast<float>(box.border) / inside;
    quads_.push_back({{centre.x * per_pixel.x - 1, centre.y * per_pixel.y - 1, -1},
                      static_cast<float>(box.filled) / inside.x,
                      {half.x * per_pixel.x, 0, 0},
                      {0, half.y * per_pixel.y, 0},
                      {{-border.x, -border.y}, {1 + border.x, 1 + border.y}},
                      Color::hex(box.color)});
  }
  flush(Shader::bar);
}

void QuadPass::flush(Shader shader, const Picture* picture) {
  if (quads_.empty()) return;
  const auto count = static_cast<GLsizei>(quads_.size());
  glBindVertexArray(layout_.name());
  fill_buffer<Quad>(GL_ARRAY_BUFFER, buffer_, quads_, GL_STREAM_DRAW);
  quads_.clear();
  if (picture != nullptr) {
    programs_.pictures().bind(
        *picture, TextureUnit::base,
        {.across = TextureWrap::clamp, .down = TextureWrap::clamp, .smooth_near = shader == Shader::decal});
  }
  programs_.use(shader, picture != nullptr ? feature::textured : 0U)
      .set("bar_background", Color::hex(bar_background));

  const bool translucent = shader == Shader::decal || shader == Shader::particle;
  glDisable(GL_CULL_FACE);
  if (shader != Shader::sprite) glDepthMask(GL_FALSE);
  if (translucent) glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);  // which keeps the heights
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
  glDisable(GL_BLEND);
  glDepthMask(GL_TRUE);
  glEnable(GL_CULL_FACE);
}

}  // namespace muster::rendering
