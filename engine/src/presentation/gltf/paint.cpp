#include "presentation/gltf/paint.hpp"

#include <algorithm>
#include <cmath>

#include "muster/core/text.hpp"

#include "presentation/gltf/accessor.hpp"

namespace muster::gltf {
namespace {

constexpr std::size_t most_texels_in_one = std::size_t{8192} * 8192;
constexpr std::size_t most_texels = 8 * most_texels_in_one;
constexpr int channels = 3;

double number_in(const tinygltf::Value& value, double otherwise) {
  return value.IsNumber() ? value.GetNumberAsDouble() : otherwise;
}

glm::dvec2 pair_in(const tinygltf::Value& value, double otherwise) {
  if (value.ArrayLen() != 2) return glm::dvec2(otherwise);
  return {number_in(value.Get(0), otherwise), number_in(value.Get(1), otherwise)};
}

glm::dmat3x2 texture_transform(const tinygltf::ExtensionMap& extensions) {
  const auto found = extensions.find("KHR_texture_transform");
  if (found == extensions.end() || !found->second.IsObject()) return glm::dmat3x2(1);
  const double angle = number_in(found->second.Get("rotation"), 0);
  const glm::dvec2 scale = pair_in(found->second.Get("scale"), 1);
  return {glm::dvec2(std::cos(angle), -std::sin(angle)) * scale.x,
          glm::dvec2(std::sin(angle), std::cos(angle)) * scale.y, pair_in(found->second.Get("offset"), 0)};
}

std::size_t texel_at(double place, int wrap, int size) {
  // A vertex at exactly 1 is nearly always the far edge of a face that starts at 0.
  if (wrap == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT) {
    place = std::abs(std::remainder(place, 2));
  } else if (wrap != TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE && place != 1) {
    place -= std::floor(place);
  }
  return place > 0 ? static_cast<std::size_t>(std::min(place * size, size - 1.0)) : 0;
}

double to_linear(unsigned char encoded) {
  const double value = encoded / 255.0;
  return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

std::uint8_t to_srgb(double linear) {
  const double value = linear > 0 ? std::min(linear, 1.0) : 0;
  const double encoded = value <= 0.0031308 ? value * 12.92 : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
  return static_cast<std::uint8_t>(std::lround(encoded * 255));
}

}  // namespace

Material::Material(const tinygltf::Model& document, int index) {
  if (index == -1) return;
  const tinygltf::Material& material = item(document.materials, index, "material");
  painted = !same_word(material.name, "team");
  if (!painted) return;
  const std::vector<double>& base = material.pbrMetallicRoughness.baseColorFactor;
  if (base.size() >= channels) factor = {base[0], base[1], base[2]};

  const tinygltf::TextureInfo& use = material.pbrMetallicRoughness.baseColorTexture;
  if (use.index == -1) return;
  const tinygltf::Texture& texture = item(document.textures, use.index, "texture");
  image = texture.source;
  coordinates = use.texCoord;
  to_texture = texture_transform(use.extensions);
  if (texture.sampler == -1) return;
  const tinygltf::Sampler& sampler = item(document.samplers, texture.sampler, "sampler");
  wrap_across = sampler.wrapS;
  wrap_down = sampler.wrapT;
}

void TextureSampler::decode(int image) {
  image_ = image;
  texels_.reset();
  const tinygltf::Image& source = item(document_.images, image, "image");
  const Bytes bytes =
      source.bufferView < 0 ? Bytes(source.image) : bytes_of_view(document_, source.bufferView);
  const int size = static_cast<int>(bytes.size());
  if (size == 0 || stbi_info_from_memory(bytes.data(), size, &width_, &height_, nullptr) == 0) return;

  const std::size_t texels = static_cast<std::size_t>(width_) * height_;
  texels_decoded_ += texels;
  if (texels > most_texels_in_one) fail_over_limit(most_texels_in_one, "texels in one texture");
  if (texels_decoded_ > most_texels) fail_over_limit(most_texels, "texels in its textures");
  if (texels > 0)
    texels_.reset(stbi_load_from_memory(bytes.data(), size, &width_, &height_, nullptr, channels));
}

glm::dvec3 TextureSampler::sample(const Material& material, glm::dvec2 at) {
  if (material.image != image_) decode(material.image);
  if (!texels_) return glm::dvec3(1);
  const glm::dvec2 place = material.to_texture * glm::dvec3(at, 1);
  const std::size_t column = texel_at(place.x, material.wrap_across, width_);
  const std::size_t row = texel_at(place.y, material.wrap_down, height_);
  const unsigned char* texel = texels_.get() + (row * width_ + column) * channels;
  return {to_linear(texel[0]), to_linear(texel[1]), to_linear(texel[2])};
}

Color paint_of(glm::dvec3 linear) { return {to_srgb(linear.r), to_srgb(linear.g), to_srgb(linear.b)}; }

}  // namespace muster::gltf
