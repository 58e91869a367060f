#include "host/raster/impostor_baker.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace muster::rendering {
namespace {

constexpr float triangles_per_pixel = 6;
constexpr float finely_sampled_size = 16;
constexpr float smoothed_size = 96;
constexpr float remote_widening = 0.15F;
constexpr float remote_paint_loss = 0.85F;
constexpr float remote_brightening = 0.5F;
constexpr float furthest_reach = 2;  // in extents; it bounds the size of an impostor whose clip walks away
constexpr std::uint32_t keep_all = 255U << 16;

glm::vec4 fractions(Color color) { return glm::vec4(color.r, color.g, color.b, color.a) / 255.F; }

// The colour of a vertex, as in DotAverage. This is the light of render/shaders/mesh.glsl, without the shadow
// map.
glm::vec4 lit(Color paint, glm::vec3 normal, float part_of_height, float remoteness, float paint_loss,
              const Viewpoint& view) {
  const float ambient = (0.5F + 0.1F * normal.y) * (0.68F + 0.32F * clamp(part_of_height, 0, 1));
  float light = min(ambient + 0.5F * max(glm::dot(normal, view.to_sun), 0), 1);
  light += (1 - light) * remote_brightening * remoteness;
  float gloss = max(glm::dot(normal, view.halfway), 0);
  for (int squaring = 0; squaring < 5; ++squaring) gloss *= gloss;
  gloss *= 0.22F * (1 - remoteness);

  glm::vec4 own = fractions(paint);
  own.a *= 1 - paint_loss;
  return glm::vec4(glm::vec3(own) * own.a, 1 - own.a) * (light * (1 - gloss)) +
         glm::vec4(glm::vec3(gloss), 0);
}

float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

// Calls `visit(x, y, share of b, share of c)` for each sample in a triangle whose drawn side faces the eye.
template <class Visit>
void rasterise(Vec2 a, Vec2 b, Vec2 c, bool double_sided, const Visit& visit) {
  const float area = cross(b - a, c - a);
  constexpr float negligible = 1e-4F;
  if ((double_sided ? std::abs(area) : -area) < negligible) return;
  const Vec2 toward_b = Vec2{c.y - a.y, a.x - c.x} / area;
  const Vec2 toward_c = Vec2{a.y - b.y, b.x - a.x} / area;
  const Vec2 low = min(a, min(b, c)) + Vec2{0.5F, 0.5F};
  const Vec2 high = max(a, max(b, c)) + Vec2{0.5F, 0.5F};
  for (int y = static_cast<int>(low.y); y < static_cast<int>(high.y); ++y) {
    for (int x = static_cast<int>(low.x); x < static_cast<int>(high.x); ++x) {
      const Vec2 offset = Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} - a;
      const float of_b = dot(offset, toward_b);
      const float of_c = dot(offset, toward_c);
      if (min(min(of_b, of_c), 1 - of_b - of_c) >= -negligible) visit(x, y, of_b, of_c);
    }
  }
}

std::uint32_t whole(float value) { return static_cast<std::uint32_t>(max(value, 0)); }

template <class Value>
Value blended(const Value& a, const Value& b, const Value& c, float of_b, float of_c) {
  return a + (b - a) * of_b + (c - a) * of_c;
}

// What a triangle's material does at a point of it.
template <bool HasMaterial>
class TriangleSurface {
 public:
  TriangleSurface(const Mesh& mesh, std::size_t first_index)
      : mesh_(mesh),
        indices_(&mesh.indices[first_index]),
        material_(HasMaterial ? &mesh.material_at(first_index) : nullptr) {}

  bool double_sided() const { return HasMaterial && material_->double_sided; }

  bool is_hole(float of_b, float of_c) const {
    if (!HasMaterial || material_->alpha_cutoff <= 0) return false;
    const auto opacity = [&](int corner) { return static_cast<float>(vertex(corner).opacity) / UINT16_MAX; };
    return blended(opacity(0), opacity(1), opacity(2), of_b, of_c) *
               texel(material_->texture, &Vertex::uv, of_b, of_c).a <
           material_->alpha_cutoff;
  }

  // Both colours are as in DotAverage.
  glm::vec4 color(glm::vec4 lit_color, float of_b, float of_c) const {
    if (!HasMaterial) return lit_color;
    const glm::vec3 base = texel(material_->texture, &Vertex::uv, of_b, of_c);
    const float shade = lit_color.a * (base.r + base.g + base.b) / 3;
    const glm::vec3 glow =
        fractions(material_->emissive) * texel(material_->emissive_texture, &Vertex::emissive_uv, of_b, of_c);
    return {glm::min(glm::vec3(lit_color) * base + glow, 1 - shade), shade};
  }

 private:
  const Vertex& vertex(int corner) const { return mesh_.vertices[indices_[corner]]; }

  glm::vec4 texel(const std::optional<MeshTexture>& texture, Vec2 Vertex::*uv, float of_b, float of_c) const {
    return texture ? fractions(texture->at(blended(vertex(0).*uv, vertex(1).*uv, vertex(2).*uv, of_b, of_c)))
                   : glm::vec4(1);
  }

  const Mesh& mesh_;
  const std::uint32_t* indices_;
  const MeshMaterial* material_;
};

int fineness_for(float size) { return size < finely_sampled_size ? 4 : size < smoothed_size ? 2 : 1; }

const Mesh& level_to_bake(const Model& model, float size) {
  return model.levels()[level_for(model, size, (size + finely_sampled_size) * triangles_per_pixel, 1)];
}

}  // namespace

float baking_cost(const Model& model, float size) {
  const Mesh& mesh = level_to_bake(model, size);
  return 5 + 0.05F * static_cast<float>(mesh.vertices.size()) +
         0.02F * static_cast<float>(mesh.indices.size()) +
         size * size * (0.008F + 0.008F * static_cast<float>(fineness_for(size) * fineness_for(size)));
}

void ImpostorBaker::place(const Mesh& mesh, const Model& model, const Pose& pose, const Viewpoint& view) {
  const auto turned = [&](glm::vec3 v) {
    return glm::vec3(v.x * pose.facing.y + v.z * pose.facing.x, v.y,
                     v.z * pose.facing.y - v.x * pose.facing.x);
  };
  const auto pixel = [&](glm::vec3 v) {
    return pose.origin + Vec2{glm::dot(v, pose.across), glm::dot(v, pose.down)};
  };
  const glm::vec3 to_shadow(view.shadow_slant.x, -1, view.shadow_slant.y);

  const float width = 1 + remote_widening * pose.remoteness;

  // A model that is painted all over, such as a tree, has no other colour to show.
  const bool takes_color =
      std::ranges::any_of(mesh.vertices, [](const Vertex& v) { return v.paint.a < 255; });
  const float paint_loss = takes_color ? remote_paint_loss * pose.remoteness : 0;
  shadow_darkness_ = (1 - shadow_brightness) * (1 - pose.remoteness);

  Box bounds{pose.origin, pose.origin};
  corners_.clear();
  brightness_ = pose.brightness;
  mesh.clips.pose(pose.animation, joints_);
  const bool any_back = std::ranges::any_of(mesh.materials, &MeshMaterial::double_sided);
  const float furthest = furthest_reach * extent_of(model);
  for (const Vertex& bound : mesh.vertices) {
    const Vertex vertex = bound.posed(joints_);
    glm::vec3 at = turned(vertex.position) * glm::vec3(width, 1, width);
    at = {clamp(at.x, -furthest, furthest), clamp(at.y, 0, furthest), clamp(at.z, -furthest, furthest)};
    const float part_of_height = at.y > 0 ? at.y / model.height() : 0;
    const auto color = [&](glm::vec3 normal) {
      return lit(vertex.paint, turned(normal), part_of_height, pose.remoteness, paint_loss, view);
    };
    const Corner corner{pixel(at), pixel(at + to_shadow * at.y),
                        lowest_body_height + at.y * view.height_scale, color(vertex.normal),
                        any_back ? color(-vertex.normal) : glm::vec4(0)};
    bounds = enclosing(bounds, {min(corner.body, corner.shadow), max(corner.body, corner.shadow)});
    corners_.push_back(corner);
  }

  const Vec2 first{std::floor(bounds.low.x), std::floor(bounds.low.y)};
  left_ = static_cast<int>(first.x);
  top_ = static_cast<int>(first.y);
  width_ = static_cast<int>(bounds.high.x - first.x) + 1;
  height_ = static_cast<int>(bounds.high.y - first.y) + 1;
  fineness_ = fineness_for(pose.size);
  for (Corner& corner : corners_) {
    corner.body = (corner.body - first) * static_cast<float>(fineness_);
    corner.shadow = (corner.shadow - first) * static_cast<float>(fineness_);
  }
}

void ImpostorBaker::sample(const Model& model, const Pose& pose, const Viewpoint& view) {
  const Mesh& mesh = level_to_bake(model, pose.size);
  place(mesh, model, pose, view);
  samples_.assign(static_cast<std::size_t>(width_) * fineness_ * height_ * fineness_, {});
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    if (mesh.vertices[mesh.indices[first]].material < mesh.materials.size()) {
      draw_triangle<true>(mesh, first);
    } else {
      draw_triangle<false>(mesh, first);
    }
  }
}

template <bool HasMaterial>
void ImpostorBaker::draw_triangle(const Mesh& mesh, std::size_t first_index) {
  const std::span indices(&mesh.indices[first_index], 3);
  const Corner& a = corners_[indices[0]];
  const Corner& b = corners_[indices[1]];
  const Corner& c = corners_[indices[2]];
  const TriangleSurface<HasMaterial> surface(mesh, first_index);
  const std::size_t stride = static_cast<std::size_t>(width_) * fineness_;
  rasterise(a.shadow, b.shadow, c.shadow, surface.double_sided(), [&](int x, int y, float of_b, float of_c) {
    float& height = samples_[y * stride + x].height;
    if (height < shadow_height && !surface.is_hole(of_b, of_c)) height = shadow_height;
  });
  const auto side = surface.double_sided() && cross(b.body - a.body, c.body - a.body) > 0
                        ? &Corner::back_color
                        : &Corner::color;
  rasterise(a.body, b.body, c.body, surface.double_sided(), [&](int x, int y, float of_b, float of_c) {
    Sample& seen = samples_[y * stride + x];
    const float height = blended(a.height, b.height, c.height, of_b, of_c);
    if (height >= seen.height && !surface.is_hole(of_b, of_c))
      seen = {surface.color(blended(a.*side, b.*side, c.*side, of_b, of_c), of_b, of_c), height};
  });
}

ImpostorBaker::Texel ImpostorBaker::texel(int x, int y) const {
  glm::vec4 color(0);
  float height = 0;
  int body = 0;
  int shadow = 0;
  for (int row = y * fineness_; row < (y + 1) * fineness_; ++row) {
    const Sample* samples = &samples_[(static_cast<std::size_t>(row) * width_ + x) * fineness_];
    for (const Sample& seen : std::span(samples, fineness_)) {
      color += seen.color;
      height = max(height, seen.height);
      body += seen.height > shadow_height ? 1 : 0;
      shadow += seen.height == shadow_height ? 1 : 0;
    }
  }
  if (shadow_darkness_ == 0) shadow = 0;
  if (body + shadow == 0) return {0, keep_all};

  // Everything is rounded down, so that no sum can pass 255 and spill into the next channel.
  const int count = fineness_ * fineness_;
  const float share = 1 / static_cast<float>(count);
  color *= share * brightness_ * 254.F;
  const float keep = 1 - (static_cast<float>(body) + static_cast<float>(shadow) * shadow_darkness_) * share;

  // A shadow marks the ground that it covers, so that another does not darken it again.
  const std::uint32_t tested = body > 0 ? whole(min(height, highest_height)) : 0;
  const std::uint32_t marked = 2 * (body + shadow) > count ? shadow_height : 0;
  const std::uint32_t raised = 2 * body > count ? tested : marked;
  return {whole(color.b) | whole(color.g) << 8 | whole(color.r) << 16 | tested << 24,
          whole(color.a) | whole(keep * 255) << 16 | raised << 24};
}

void ImpostorBaker::bake(const Model& model, const Pose& pose, const Viewpoint& view, Impostor& impostor) {
  sample(model, pose, view);
  draft_.top = top_;
  draft_.rows.clear();
  draft_.texels.clear();
  for (int y = 0; y < height_; ++y) {
    row_.assign(width_ + pixel_lanes, {0, keep_all});
    int begin = width_;
    int end = 0;
    for (int x = 0; x < width_; ++x) {
      row_[x] = texel(x, y);
      if (row_[x].weights == keep_all) continue;
      begin = std::min(begin, x);
      end = x + 1;
    }
    Impostor::Row row{static_cast<std::int16_t>(left_ + begin), 0,
                      static_cast<std::uint32_t>(draft_.texels.size())};
    for (int x = begin; x < end; x += pixel_lanes, ++row.count) {
      Texels& texels = draft_.texels.emplace_back();
      for (int lane = 0; lane < pixel_lanes; ++lane) {
        texels.own[lane] = row_[x + lane].own;
        texels.weights[lane] = row_[x + lane].weights;
      }
    }
    draft_.rows.push_back(row);
  }
  impostor = draft_;  // which takes no more memory than it needs
}

DotAverage ImpostorBaker::average(const Model& model, const Pose& pose, const Viewpoint& view) {
  sample(model, pose, view);
  const std::size_t stride = static_cast<std::size_t>(width_) * fineness_;
  glm::vec4 color(0);
  float covered = 0;
  float rows = 0;
  for (std::size_t index = 0; index < samples_.size(); ++index) {
    if (samples_[index].height <= shadow_height) continue;
    const std::size_t row = index / stride;
    color += samples_[index].color;
    rows += static_cast<float>(row) + 0.5F;
    ++covered;
  }
  if (covered == 0) return {{0, 0, 0, 1}};

  const auto fineness = static_cast<float>(fineness_);
  const float units_per_pixel = extent_of(model) / pose.size;
  const float units_per_sample = units_per_pixel / fineness;
  const float centre = rows / covered / fineness + static_cast<float>(top_);
  return {color / covered, covered * units_per_sample * units_per_sample,
          (pose.origin.y - centre) * units_per_pixel};
}

}  // namespace muster::rendering
