#include "presentation/gltf/materials.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "muster/core/error.hpp"
#include "muster/core/text.hpp"

namespace muster::gltf {
namespace {

constexpr std::size_t most_texels_in_one = std::size_t{8192} * 8192;
constexpr std::size_t most_texels = 8 * most_texels_in_one;
constexpr std::size_t most_materials = 4096;

/// Nothing is drawn translucent, so what is blended is solid unless it is nearly clear.
constexpr float blend_cutoff = 0.15F;

enum SamplerCode : std::size_t {
  nearest = 9728,
  linear,
  nearest_mipmap_nearest = 9984,
  nearest_mipmap_linear = 9986,
  clamp_to_edge = 33071,
  mirrored_repeat = 33648,
};

TextureSampling sampling_of(Json sampler) {
  const auto wrap = [](std::size_t code) {
    return code == clamp_to_edge     ? TextureWrap::clamp
           : code == mirrored_repeat ? TextureWrap::mirror
                                     : TextureWrap::repeat;
  };
  const std::size_t minifying = sampler["minFilter"].whole(0);
  return {.across = wrap(sampler["wrapS"].whole(0)),
          .down = wrap(sampler["wrapT"].whole(0)),
          .smooth_near = sampler["magFilter"].whole(0) != nearest,
          .smooth_far = minifying != nearest && minifying != nearest_mipmap_nearest &&
                        minifying != nearest_mipmap_linear,
          .mipmaps = minifying != nearest && minifying != linear};
}

TextureCoordinates coordinates_of(Json use) {
  const Json transform = use.extension("KHR_texture_transform");
  const double angle = transform["rotation"].number(0);
  const glm::dvec2 scale = transform["scale"].numbers(glm::dvec2(1));
  return {
      fmt::format("TEXCOORD_{}", transform["texCoord"].whole(use["texCoord"].whole(0))),
      {glm::dvec2(std::cos(angle), -std::sin(angle)) * scale.x,
       glm::dvec2(std::sin(angle), std::cos(angle)) * scale.y, transform["offset"].numbers(glm::dvec2(0))}};
}

std::uint8_t to_srgb(double linear) {
  const double value = linear > 0 ? std::min(linear, 1.0) : 0;
  const double encoded = value <= 0.0031308 ? value * 12.92 : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
  return static_cast<std::uint8_t>(std::lround(encoded * 255));
}

}  // namespace

Color srgb_of(glm::dvec3 linear) { return {to_srgb(linear.r), to_srgb(linear.g), to_srgb(linear.b)}; }

const Surface& Materials::get(Json reference) {
  static const Surface plain;
  if (!reference) return plain;
  const Json material = document_.item("materials", reference, "material");
  if (!surfaces_.contains(reference.whole())) surfaces_.emplace(reference.whole(), read(material));
  return surfaces_[reference.whole()];
}

Surface Materials::read(Json material) {
  Surface surface{.is_team = same_word(material["name"].text(), "team")};
  MeshMaterial result{.double_sided = material["doubleSided"].flag()};
  if (!surface.is_team) {
    const Json glossy = material.extension("KHR_materials_pbrSpecularGlossiness");
    const Json metallic = material["pbrMetallicRoughness"];
    surface.factor = (glossy ? glossy["diffuseFactor"] : metallic["baseColorFactor"]).numbers(glm::dvec4(1));
    result.texture = texture(glossy ? glossy["diffuseTexture"] : metallic["baseColorTexture"], surface.base);

    const std::string_view mode = material["alphaMode"].text();
    if (mode == "MASK")
      result.alpha_cutoff = static_cast<float>(std::clamp(material["alphaCutoff"].number(0.5), 0.0, 2.0));
    if (mode == "BLEND") result.alpha_cutoff = blend_cutoff;

    result.emissive =
        srgb_of(material["emissiveFactor"].numbers(glm::dvec3(0)) *
                material.extension("KHR_materials_emissive_strength")["emissiveStrength"].number(1));
    if (result.emissive != Color{} && material["emissiveTexture"]) {
      result.emissive_texture = texture(material["emissiveTexture"], surface.emissive);
      if (!result.emissive_texture) result.emissive = {};
    }
  }
  if (result == MeshMaterial{}) return surface;
  surface.material = static_cast<std::uint16_t>(std::ranges::find(materials_, result) - materials_.begin());
  if (surface.material == most_materials)
    fail_over_limit(most_materials, "materials that differ in more than colour");
  if (surface.material == materials_.size()) materials_.push_back(result);
  return surface;
}

std::optional<MeshTexture> Materials::texture(Json use, TextureCoordinates& coordinates) {
  if (!use) return std::nullopt;
  const Json texture = document_.item("textures", use["index"], "texture");
  const Json source = texture["source"] ? texture["source"] : texture.extension("EXT_texture_webp")["source"];
  if (!source) {
    warnings_.push_back(
        fmt::format("Texture {} has no PNG, JPEG or WebP image, and is left out.", use["index"].whole()));
    return std::nullopt;
  }
  const Json image = document_.item("images", source, "image");
  if (!pictures_.contains(source.whole())) pictures_.emplace(source.whole(), decode(image, source.whole()));
  const std::optional<Picture>& picture = pictures_[source.whole()];
  if (!picture) return std::nullopt;
  coordinates = coordinates_of(use);
  const Json sampler = texture["sampler"];
  return MeshTexture{*picture,
                     sampling_of(sampler ? document_.item("samplers", sampler, "sampler") : sampler)};
}

std::optional<Picture> Materials::decode(Json image, std::size_t number) {
  const std::string_view uri = image["uri"].text();
  try {
    const std::string fetched = uri.empty() ? "" : document_.fetch(uri);
    const std::string_view bytes = uri.empty() ? document_.view(image["bufferView"]) : fetched;
    if (const std::optional<PixelSize> size = size_in_image_header(bytes)) {
      const std::uint64_t texels = static_cast<std::uint64_t>(size->width) * size->height;
      texels_ += texels;
      if (texels > most_texels_in_one) fail_over_limit(most_texels_in_one, "texels in one texture");
      if (texels_ > most_texels) fail_over_limit(most_texels, "texels in its textures");
    }
    return Picture(decode_image(
        bytes, uri.empty() || uri.starts_with("data:") ? fmt::format("image {}", number) : one_line(uri)));
  } catch (const InputError& error) {
    warnings_.push_back(fmt::format("A texture is left out. {}.", error.what()));
    return std::nullopt;
  }
}

}  // namespace muster::gltf
