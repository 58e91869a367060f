// Draws a mesh into a small picture on the processor, so that a view needs no renderer for its buttons.
#include <glm/ext/matrix_transform.hpp>

#include "battle/view/unit_model.hpp"

namespace battle {
namespace {

constexpr int samples_across = 3;

class Samples {
 public:
  explicit Samples(int side) : side_(side), samples_(static_cast<std::size_t>(side) * side) {}

  // The corners' x and y are in samples, and a larger z is nearer.
  void fill(const std::array<glm::vec3, 3>& corners, const std::array<glm::vec3, 3>& colors,
            const std::array<Vec2, 3>& uvs, const MeshMaterial& material) {
    const auto area = [](glm::vec3 a, glm::vec3 b, glm::vec3 c) {
      return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    };
    const auto& [a, b, c] = corners;
    const float whole = area(a, b, c);
    if (whole == 0) return;
    const glm::ivec3 low(glm::max(glm::min(a, glm::min(b, c)), 0.F));
    const glm::ivec3 high(glm::min(glm::max(a, glm::max(b, c)), static_cast<float>(side_ - 1)));
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) {
        const glm::vec3 point(x, y, 0);
        const glm::vec3 share = glm::vec3(area(point, b, c), area(a, point, c), area(a, b, point)) / whole;
        const float nearness = glm::dot(share, {a.z, b.z, c.z});
        Sample& sample = samples_[static_cast<std::size_t>(y) * side_ + x];
        if (min(share.x, min(share.y, share.z)) < 0 || nearness <= sample.nearness) continue;
        const Color texel = material.texture
                                ? material.texture->at(uvs[0] * share.x + uvs[1] * share.y + uvs[2] * share.z)
                                : Color::hex(0xffffff);
        if (static_cast<float>(texel.a) < 255 * material.alpha_cutoff) continue;
        const glm::vec3 color = colors[0] * share.x + colors[1] * share.y + colors[2] * share.z;
        sample = {{color * glm::vec3(texel.r, texel.g, texel.b) / 255.F, 1}, nearness};
      }
    }
  }

  Color pixel(int x, int y) const {
    glm::vec4 sum(0);
    for (int row = y * samples_across; row < (y + 1) * samples_across; ++row) {
      for (int column = x * samples_across; column < (x + 1) * samples_across; ++column) {
        sum += samples_[static_cast<std::size_t>(row) * side_ + column].color;
      }
    }
    const auto byte = [](float value) { return static_cast<std::uint8_t>(clamp(value, 0, 255)); };
    const glm::vec4 mean = sum / max(sum.a, 1);
    return {byte(mean.r), byte(mean.g), byte(mean.b), byte(sum.a * 255 / (samples_across * samples_across))};
  }

 private:
  struct Sample {
    glm::vec4 color{0};
    float nearness = std::numeric_limits<float>::lowest();
  };

  int side_;
  std::vector<Sample> samples_;
};

}  // namespace

Image portrait_of(const Mesh& mesh, Color instance_color, int side) {
  const Mesh turned =
      Mesh{}.append(mesh, glm::rotate(glm::rotate(glm::mat4(1), 0.3F, {1, 0, 0}), 0.6F, {0, 1, 0}));
  const auto [low, high] = turned.bounds();
  const auto extent = static_cast<float>(side * samples_across);
  const float scale = 0.96F * extent / max(max(high.x - low.x, high.y - low.y), 1e-6F);

  Samples samples(side * samples_across);
  for (std::size_t first = 0; first < turned.indices.size(); first += 3) {
    std::array<glm::vec3, 3> corners{};
    std::array<glm::vec3, 3> colors{};
    std::array<Vec2, 3> uvs{};
    for (std::size_t corner = 0; corner < 3; ++corner) {
      const Vertex& vertex = turned.vertices[turned.indices[first + corner]];
      const Color paint = lerp(instance_color, vertex.paint, static_cast<float>(vertex.paint.a) / 255);
      const float light = 0.6F + 0.5F * max(glm::dot(vertex.normal, {-0.4F, 0.6F, 0.7F}), 0);
      corners[corner] = (vertex.position - (low + high) / 2.F) * glm::vec3(scale, -scale, 1) +
                        glm::vec3(extent, extent, 0) / 2.F;
      colors[corner] = glm::vec3(paint.r, paint.g, paint.b) * light;
      uvs[corner] = vertex.uv;
    }
    samples.fill(corners, colors, uvs, turned.material_at(first));
  }

  Image image{{side, side}, {}};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) image.pixels.push_back(samples.pixel(x, y));
  }
  return image;
}

}  // namespace battle
