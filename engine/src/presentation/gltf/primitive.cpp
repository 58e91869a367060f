#include "presentation/gltf/primitive.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace muster::gltf {
namespace {

enum Mode : std::size_t { triangle_list = 4, triangle_strip, triangle_fan };

Vec2 uv_at(const Accessor* uvs, const TextureCoordinates& coordinates, std::size_t vertex) {
  if (uvs == nullptr) return {};
  const glm::dvec2 uv = coordinates.transform * glm::dvec3(glm::dvec2(uvs->get(vertex)), 1);
  constexpr double most_repeats = 1e6;
  const auto bounded = [&](double place) {
    return std::abs(place) < most_repeats ? static_cast<float>(place) : 0;
  };
  return {bounded(uv.x), bounded(uv.y)};
}

}  // namespace

PrimitiveReader::PrimitiveReader(Sources& sources, Json primitive, Json morph_weights, const Binding& binding)
    : sources_(sources),
      primitive_(primitive),
      mode_(primitive["mode"].whole(triangle_list)),
      binding_(binding) {
  if (mode_ < triangle_list || mode_ > triangle_fan) return;
  if (const Json view = primitive.extension(draco_extension)["bufferView"]) {
    draco_ = &sources.decompressed.try_emplace(view.whole(), sources.document, view).first->second;
    mode_ = triangle_list;
  } else {
    indices_ = sources.accessors.find(primitive["indices"], 1);
  }
  if (indices_ != nullptr && !indices_->holds_indices())
    throw FormatError("has indices that are not unsigned integers");

  surface_ = &sources.materials.get(primitive["material"]);
  positions_ = attribute("POSITION", 3);
  normals_ = attribute("NORMAL", 3);
  colors_ = attribute("COLOR_0", 3);
  uvs_ = attribute(surface_->base.attribute, 2);
  emissive_uvs_ = attribute(surface_->emissive.attribute, 2);
  if (binding.skin_joints > 0) {
    joints_ = {attribute("JOINTS_0", 4), attribute("JOINTS_1", 4)};
    weights_ = {attribute("WEIGHTS_0", 4), attribute("WEIGHTS_1", 4)};
  }
  constexpr std::size_t most_morph_targets = 1024;
  if (primitive["targets"].size() > most_morph_targets)
    fail_over_limit(most_morph_targets, "morph targets in a primitive");
  for (std::size_t number = 0; number < primitive["targets"].size(); ++number) {
    const Json target = primitive["targets"][number];
    if (const double weight = morph_weights[number].number(0); weight != 0)
      morphs_.push_back({weight, sources.accessors.find(target["POSITION"], 3),
                         sources.accessors.find(target["NORMAL"], 3)});
  }
}

const Accessor* PrimitiveReader::attribute(std::string_view name, int components) {
  const Json reference = primitive_["attributes"][name];
  const Json id = primitive_.extension(draco_extension)["attributes"][name];
  return reference && id && draco_ != nullptr ? &draco_->attribute(id, reference)
                                              : sources_.accessors.find(reference, components);
}

std::size_t PrimitiveReader::triangles() const {
  if (positions_ == nullptr) return 0;
  if (draco_ != nullptr) return draco_->indices().size() / 3;
  const std::size_t corners = (indices_ != nullptr ? indices_ : positions_)->size();
  return mode_ == triangle_list ? corners / 3 : std::max<std::size_t>(corners, 2) - 2;
}

std::array<std::size_t, 3> PrimitiveReader::corners_of(std::size_t triangle) const {
  std::array corners{3 * triangle, 3 * triangle + 1, 3 * triangle + 2};
  if (mode_ == triangle_fan) corners = {0, triangle + 1, triangle + 2};
  if (mode_ == triangle_strip) corners = {triangle, triangle + 1 + triangle % 2, triangle + 2 - triangle % 2};
  for (std::size_t& corner : corners) {
    if (draco_ != nullptr) corner = draco_->indices()[corner];
    if (indices_ != nullptr) corner = static_cast<std::size_t>(indices_->get(corner).x);
  }
  return corners;
}

glm::dvec3 PrimitiveReader::morphed(const Accessor* base, const Accessor* Morph::*offsets,
                                    std::size_t vertex) const {
  if (base == nullptr) return glm::dvec3(0);
  glm::dvec4 value = base->get(vertex);
  for (const Morph& morph : morphs_) {
    if (morph.*offsets != nullptr) value += (morph.*offsets)->get(vertex) * morph.weight;
  }
  return value;
}

void PrimitiveReader::paint(std::size_t index, Vertex& vertex) const {
  vertex.material = surface_->material;
  if (surface_->is_team || (colors_ == nullptr && !primitive_["material"])) return;
  glm::dvec4 color = surface_->factor;
  if (colors_ != nullptr)
    color *= colors_->get(index) + glm::dvec4(0, 0, 0, colors_->components() == 3 ? 1 : 0);
  vertex.paint = srgb_of(color);
  vertex.opacity = static_cast<std::uint16_t>(color.a > 0 ? std::min(color.a, 1.0) * UINT16_MAX : 0);
  vertex.uv = uv_at(uvs_, surface_->base, index);
  vertex.emissive_uv = uv_at(emissive_uvs_, surface_->emissive, index);
}

// It keeps the four heaviest joints, and makes their weights add up, which many exporters do not.
void PrimitiveReader::bind(std::size_t index, Vertex& vertex) const {
  vertex.joints[0] = binding_.first_joint;
  std::array<std::pair<double, double>, 8> pulls{};
  for (std::size_t set = 0; set < joints_.size() && joints_[set] != nullptr && weights_[set] != nullptr;
       ++set) {
    const glm::dvec4 joints = joints_[set]->get(index);
    const glm::dvec4 weights = weights_[set]->get(index);
    for (int one = 0; one < 4; ++one) pulls[4 * set + one] = {std::max(weights[one], 0.0), joints[one]};
  }
  std::ranges::sort(pulls, std::greater());
  const double total = pulls[0].first + pulls[1].first + pulls[2].first + pulls[3].first;
  for (std::size_t one = 0; one < vertex.joints.size() && pulls[one].first > 0; ++one) {
    const auto [weight, joint] = pulls[one];
    if (joint < 0 || joint >= static_cast<double>(binding_.skin_joints))
      throw FormatError("has a vertex with a joint that its skin lacks");
    vertex.joints[one] = static_cast<std::uint16_t>(binding_.first_joint + joint);
    if (one == 0) continue;
    vertex.weights[one] = static_cast<std::uint8_t>(std::lround(weight / total * UINT8_MAX));
    vertex.weights[0] -= vertex.weights[one];
  }
}

Mesh PrimitiveReader::read() const {
  Mesh mesh;
  std::unordered_map<std::size_t, std::uint32_t> shared;
  for (std::size_t triangle = 0; triangle < triangles(); ++triangle) {
    const std::array<std::size_t, 3> corners = corners_of(triangle);
    std::array<glm::dvec3, 3> places{};
    for (std::size_t one = 0; one < 3; ++one)
      places[one] = morphed(positions_, &Morph::positions, corners[one]);
    const glm::dvec3 face = glm::cross(places[1] - places[0], places[2] - places[0]);
    if (glm::length(face) == 0) continue;

    for (std::size_t one = 0; one < 3; ++one) {
      // Without a normal of its own a vertex takes its triangle's, and so cannot be shared.
      const glm::dvec3 normal = morphed(normals_, &Morph::normals, corners[one]);
      const bool smooth = glm::length(normal) > 0;
      const auto next = static_cast<std::uint32_t>(mesh.vertices.size());
      mesh.indices.push_back(smooth ? shared.try_emplace(corners[one], next).first->second : next);
      if (mesh.indices.back() != next) continue;
      Vertex& vertex =
          mesh.vertices.emplace_back(Vertex{places[one], glm::normalize(smooth ? normal : face)});
      paint(corners[one], vertex);
      bind(corners[one], vertex);
    }
  }
  return mesh;
}

}  // namespace muster::gltf
