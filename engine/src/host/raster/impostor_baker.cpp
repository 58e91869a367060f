#include "host/raster/impostor_baker.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace muster::rendering {
namespace {

constexpr float triangles_per_pixel = 6;
constexpr float finely_sampled_size = 16;
constexpr float remote_widening = 0.15F;
constexpr float remote_paint_loss = 0.85F;
constexpr float remote_brightening = 0.5F;
constexpr std::uint32_t keep_all = 255U << 16;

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

  glm::vec4 own = glm::vec4(paint.r, paint.g, paint.b, paint.a) / 255.F;
  own.a *= 1 - paint_loss;
  return glm::vec4(glm::vec3(own) * own.a, 1 - own.a) * (light * (1 - gloss)) +
         glm::vec4(glm::vec3(gloss), 0);
}

float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

// Calls `visit(x, y, share of b, share of c)` for each sample in a triangle that faces the eye.
template <class Visit>
void rasterise(Vec2 a, Vec2 b, Vec2 c, const Visit& visit) {
  const float area = cross(b - a, c - a);
  constexpr float negligible = 1e-4F;
  if (area > -negligible) return;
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

}  // namespace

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
  for (const Vertex& vertex : mesh.vertices) {
    glm::vec3 at = turned(vertex.position) * glm::vec3(width, 1, width);
    at.y = max(at.y, 0);
    const float part_of_height = at.y > 0 ? at.y / model.height() : 0;
    const Corner corner{
        pixel(at), pixel(at + to_shadow * at.y), view.stored_height(at.y),
        lit(vertex.paint, turned(vertex.normal), part_of_height, pose.remoteness, paint_loss, view)};
    bounds = enclosing(bounds, {min(corner.body, corner.shadow), max(corner.body, corner.shadow)});
    corners_.push_back(corner);
  }

  const Vec2 first{std::floor(bounds.low.x), std::floor(bounds.low.y)};
  left_ = static_cast<int>(first.x);
  top_ = static_cast<int>(first.y);
  width_ = static_cast<int>(bounds.high.x - first.x) + 1;
  height_ = static_cast<int>(bounds.high.y - first.y) + 1;
  fineness_ = pose.size < finely_sampled_size ? 4 : 2;
  for (Corner& corner : corners_) {
    corner.body = (corner.body - first) * static_cast<float>(fineness_);
    corner.shadow = (corner.shadow - first) * static_cast<float>(fineness_);
  }
}

void ImpostorBaker::sample(const Model& model, const Pose& pose, const Viewpoint& view) {
  const Mesh& mesh =
      model.levels()[level_within(model, (pose.size + finely_sampled_size) * triangles_per_pixel)];
  place(mesh, model, pose, view);
  const std::size_t stride = static_cast<std::size_t>(width_) * fineness_;
  samples_.assign(stride * height_ * fineness_, {});

  for (std::size_t index = 0; index < mesh.indices.size(); index += 3) {
    const Corner& a = corners_[mesh.indices[index]];
    const Corner& b = corners_[mesh.indices[index + 1]];
    const Corner& c = corners_[mesh.indices[index + 2]];
    rasterise(a.shadow, b.shadow, c.shadow, [&](int x, int y, float, float) {
      float& height = samples_[y * stride + x].height;
      height = max(height, shadow_height);
    });
    rasterise(a.body, b.body, c.body, [&](int x, int y, float of_b, float of_c) {
      Sample& seen = samples_[y * stride + x];
      const float height = a.height + (b.height - a.height) * of_b + (c.height - a.height) * of_c;
      if (height >= seen.height)
        seen = {a.color + (b.color - a.color) * of_b + (c.color - a.color) * of_c, height};
    });
  }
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
  color *= share * 254.F;
  const float keep = 1 - (static_cast<float>(body) + static_cast<float>(shadow) * shadow_darkness_) * share;

  // A shadow marks the ground that it covers, so that another does not darken it again.
  const std::uint32_t tested = body > 0 ? whole(height) : 0;
  const std::uint32_t marked = 2 * (body + shadow) > count ? shadow_height : 0;
  const std::uint32_t raised = 2 * body > count ? tested : marked;
  return {whole(color.b) | whole(color.g) << 8 | whole(color.r) << 16 | tested << 24,
          whole(color.a) | whole(keep * 255) << 16 | raised << 24};
}

void ImpostorBaker::bake(const Model& model, const Pose& pose, const Viewpoint& view, Impostor& impostor) {
  sample(model, pose, view);
  impostor.top = top_;
  impostor.rows.clear();
  impostor.texels.clear();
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
    Impostor::Row row{left_ + begin, 0, static_cast<std::uint32_t>(impostor.texels.size())};
    for (int x = begin; x < end; x += pixel_lanes, ++row.count) {
      Texels& texels = impostor.texels.emplace_back();
      for (int lane = 0; lane < pixel_lanes; ++lane) {
        texels.own[lane] = row_[x + lane].own;
        texels.weights[lane] = row_[x + lane].weights;
      }
    }
    impostor.rows.push_back(row);
  }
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
