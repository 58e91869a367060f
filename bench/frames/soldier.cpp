#include "bench/frames/soldier.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <nlohmann/json.hpp>

#include "muster/core/files.hpp"
#include "muster/draw/model.hpp"

namespace bench {
namespace {

using namespace muster;
using nlohmann::json;

struct Bone {
  int parent;
  glm::vec3 start;
  float length;  // it points down if this is below 0
  float radius;
  float swing;  // in the walk, in radians
};

std::vector<Bone> bones() {
  std::vector<Bone> all{{-1, {0, 0.9F, 0}, 0.15F, 0.16F, 0.03F},
                        {0, {0, 1.05F, 0}, 0.15F, 0.17F, 0.05F},
                        {1, {0, 1.2F, 0}, 0.15F, 0.19F, 0.05F},
                        {2, {0, 1.62F, 0}, 0.05F, 0.13F, -0.1F}};
  for (const float side : {-1.F, 1.F}) {
    const auto first = static_cast<int>(all.size());
    all.insert(all.end(), {{0, {0.1F * side, 0.88F, 0}, -0.4F, 0.085F, 0.6F * side},
                           {first, {0.1F * side, 0.48F, 0}, -0.38F, 0.07F, -0.4F * side},
                           {first + 1, {0.1F * side, 0.1F, 0.05F}, -0.02F, 0.08F, 0.1F},
                           {2, {0.26F * side, 1.42F, 0}, -0.28F, 0.06F, -0.6F * side},
                           {first + 3, {0.26F * side, 1.14F, 0}, -0.25F, 0.05F, -0.3F * side},
                           {first + 4, {0.26F * side, 0.87F, 0}, -0.04F, 0.055F, 0.1F}});
  }
  return all;
}

struct Writer {
  template <class Item>
  std::size_t accessor(const std::vector<Item>& items, const char* type, int component_type = 5126) {
    root["bufferViews"].push_back(
        {{"buffer", 0}, {"byteOffset", bytes.size()}, {"byteLength", items.size() * sizeof(Item)}});
    bytes.append(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item));
    root["accessors"].push_back({{"bufferView", root["bufferViews"].size() - 1},
                                 {"componentType", component_type},
                                 {"count", items.size()},
                                 {"type", type}});
    return root["accessors"].size() - 1;
  }

  json root{{"asset", {{"version", "2.0"}}}};
  std::string bytes;
};

void add_body(Writer& file) {
  std::vector<glm::vec3> positions;
  std::vector<glm::vec3> normals;
  std::vector<Vec2> uvs;
  std::vector<std::array<std::uint8_t, 4>> joints;
  std::vector<glm::vec4> weights;
  std::vector<std::uint32_t> indices;
  std::vector<glm::mat4> inverse_binds;
  for (const Bone& bone : bones()) {
    const auto number = static_cast<std::uint8_t>(inverse_binds.size());
    const Mesh limb = capsule_mesh(bone.radius, std::abs(bone.length), number < 4 ? 20 : 16);
    for (const std::uint32_t index : limb.indices)
      indices.push_back(index + static_cast<std::uint32_t>(positions.size()));
    for (const Vertex& vertex : limb.vertices) {
      const glm::vec3 from_start = vertex.position + glm::vec3(0, min(bone.length, 0) - bone.radius, 0);
      const float of_parent = clamp(0.5F - from_start.y / bone.length, 0, 0.5F);
      positions.push_back(bone.start + from_start);
      normals.push_back(vertex.normal);
      uvs.push_back({0.5F + positions.back().x, 1 - positions.back().y / 1.8F});
      joints.push_back({number, static_cast<std::uint8_t>(std::max(bone.parent, 0)), 1, 2});
      weights.emplace_back(0.9F - of_parent, of_parent, 0.05F, 0.05F);
    }
    inverse_binds.push_back(glm::translate(glm::mat4(1), -bone.start));
    const glm::vec3 offset = bone.start - (bone.parent < 0 ? glm::vec3(0) : bones()[bone.parent].start);
    file.root["nodes"].push_back({{"translation", {offset.x, offset.y, offset.z}}});
    if (bone.parent >= 0) file.root["nodes"][bone.parent]["children"].push_back(number);
    file.root["skins"][0]["joints"].push_back(number);
  }
  file.root["skins"][0]["inverseBindMatrices"] = file.accessor(inverse_binds, "MAT4");
  file.root["nodes"].push_back({{"mesh", 0}, {"skin", 0}});
  const json attributes{{"POSITION", file.accessor(positions, "VEC3")},
                        {"NORMAL", file.accessor(normals, "VEC3")},
                        {"TEXCOORD_0", file.accessor(uvs, "VEC2")},
                        {"JOINTS_0", file.accessor(joints, "VEC4", 5121)},
                        {"WEIGHTS_0", file.accessor(weights, "VEC4")}};
  file.root["meshes"][0]["primitives"][0] = {
      {"attributes", attributes}, {"indices", file.accessor(indices, "SCALAR", 5125)}, {"material", 0}};
}

void add_clip(Writer& file, const std::string& name, float seconds, float vigour) {
  const auto intervals = static_cast<int>(30 * seconds);
  std::vector<float> times;
  for (int key = 0; key <= intervals; ++key)
    times.push_back(seconds * static_cast<float>(key) / static_cast<float>(intervals));
  const std::size_t input = file.accessor(times, "SCALAR");
  json clip{{"name", name}};
  const auto add_channel = [&](std::size_t node, const char* path, std::size_t output) {
    clip["channels"].push_back(
        {{"sampler", clip["samplers"].size()}, {"target", {{"node", node}, {"path", path}}}});
    clip["samplers"].push_back({{"input", input}, {"output", output}});
  };
  const float falls = name == "Death" ? 1 : 0;
  for (std::size_t node = 0; node < bones().size(); ++node) {
    std::vector<glm::vec4> turns;
    std::vector<glm::vec3> hips;
    for (const float time : times) {
      const float fallen = node == 0 ? falls * time * time / (seconds * seconds) : 0;
      const float angle = vigour * bones()[node].swing * std::sin(2 * pi * time / seconds) - fallen * pi / 2;
      turns.emplace_back(std::sin(angle / 2), 0, 0, std::cos(angle / 2));
      hips.push_back(bones()[0].start * (1 - 0.8F * fallen));
    }
    add_channel(node, "rotation", file.accessor(turns, "VEC4"));
    if (node == 0) add_channel(node, "translation", file.accessor(hips, "VEC3"));
  }
  file.root["animations"].push_back(clip);
}

Color uniform_at(int x, int y) {
  if (y < 80) return Color::hex(0x9aa4ad);
  if (y < 170) return Color::hex(0xf0c9a0);
  if (y < 560) return Color::hex((x / 48 + y / 32) % 2 == 0 ? 0xc03434 : 0xf2ead3);
  return Color::hex(y < 900 ? 0x3a4a6b : 0x3b2a1c);
}

Image uniform() {
  constexpr int side = 1024;
  Image image{{side, side}, {}};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) image.pixels.push_back(uniform_at(x, y));
  }
  return image;
}

}  // namespace

std::filesystem::path write_soldier(const std::filesystem::path& folder) {
  Writer file;
  add_body(file);
  add_clip(file, "Idle", 3, 0.1F);
  add_clip(file, "Walk", 1, 1);
  add_clip(file, "Attack", 1, 1.6F);
  add_clip(file, "Death", 1.5F, 0.4F);
  for (const char* name : {"Run", "Jump", "Block", "Cheer", "Hurt", "Sit"}) add_clip(file, name, 2, 1.2F);
  file.root["images"][0]["uri"] = "soldier.png";
  file.root["textures"][0]["source"] = 0;
  file.root["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["index"] = 0;
  file.root["buffers"][0] = {{"uri", "soldier.bin"}, {"byteLength", file.bytes.size()}};
  write_png(folder / "soldier.png", uniform());
  write_file(folder / "soldier.bin", file.bytes);
  write_file(folder / "soldier.gltf", file.root.dump());
  return folder / "soldier.gltf";
}

}  // namespace bench
