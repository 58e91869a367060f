// A fixture that writes glTF files by hand.
#pragma once

#include <map>

#include <gmock/gmock.h>

#include "muster/core/error.hpp"
#include "muster/draw/image.hpp"
#include "muster/gltf/gltf.hpp"

#include "support/folder.hpp"

namespace muster::gltf_test {

template <class Number>
std::string packed(std::initializer_list<Number> numbers) {
  return {reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(Number)};
}

inline std::string repeated(std::string_view item, int count) {
  std::string list(item);
  for (int more = 1; more < count; ++more) list.append(",").append(item);
  return list;
}

/// Starts as a file with one triangle. Accessor 0 has its corners, and view 0 also a fourth that makes a
/// square.
struct Gltf : testing::Test {
  Gltf() {
    add_view(packed<float>({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}));
    add("accessors", R"({"bufferView":0,"componentType":5126,"type":"VEC3","count":3})");
    set_primitives(R"({"attributes":{"POSITION":0}})");
    lists["nodes"] = R"({"mesh":0})";
    lists["scenes"] = R"({"nodes":[0]})";
  }

  void add(const std::string& list, const std::string& item) {
    lists[list] += (lists[list].empty() ? "" : ",") + item;
  }

  void add_view(const std::string& bytes, const std::string& more = "") {
    add("bufferViews", R"({"buffer":0,"byteOffset":)" + std::to_string(buffer.size()) + R"(,"byteLength":)" +
                           std::to_string(bytes.size()) + more + "}");
    buffer += bytes;
    buffer.resize((buffer.size() + 3) / 4 * 4);
  }

  /// Adds a view of these numbers and an accessor for all of it, and returns that accessor's index.
  std::string add_floats(const std::string& type, int components, std::initializer_list<float> numbers) {
    const auto count_of = [&](const char* list, const char* key) {
      std::size_t count = 0;
      for (std::size_t at = 0; (at = lists[list].find(key, at + 1)) != std::string::npos;) ++count;
      return std::to_string(count);
    };
    std::string index = count_of("accessors", R"("type")");
    add("accessors", R"({"bufferView":)" + count_of("bufferViews", "byteLength") +
                         R"(,"componentType":5126,"type":")" + type + R"(","count":)" +
                         std::to_string(numbers.size() / components) + "}");
    add_view(packed(numbers));
    return index;
  }

  void set_primitives(const std::string& primitives) {
    lists["meshes"] = R"({"primitives":[)" + primitives + "]}";
  }

  /// Adds view 1 and accessor 1, and a material with image 0 for its texture.
  void add_texture(const std::string& image) {
    add_view(packed<float>({0.25F, 0.25F, 1.75F, 0.25F, 0, 1}));
    add("accessors", R"({"bufferView":1,"componentType":5126,"type":"VEC2","count":3})");
    set_primitives(R"({"attributes":{"POSITION":0,"TEXCOORD_0":1},"material":0})");
    lists["materials"] = R"({"pbrMetallicRoughness":{"baseColorTexture":{"index":0}}})";
    lists["textures"] = R"({"source":0})";
    lists["images"] = image;
  }

  std::string json(const std::string& uri) const {
    std::string text = R"({"asset":{"version":"2.0"})";
    for (const auto& [name, items] : lists)
      text.append(",\"").append(name).append("\":[").append(items).append("]");
    if (!lists.contains("buffers")) {
      text += R"(,"buffers":[{"byteLength":)" + std::to_string(buffer.size());
      text += uri.empty() ? "}]" : R"(,"uri":")" + uri + "\"}]";
    }
    return text + "}";
  }

  std::string glb() const {
    std::string text = json("");
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const auto word = [](std::size_t value) { return packed({static_cast<std::uint32_t>(value)}); };
    return "glTF" + word(2) + word(28 + text.size() + buffer.size()) + word(text.size()) + "JSON" + text +
           word(buffer.size()) + word(0x4e4942) + buffer;
  }

  Mesh read(const std::string& bytes) const { return read_gltf(folder.write("model", bytes)); }
  Mesh read() const { return read(glb()); }

  void expect_refusal(const std::string& cause, const std::string& bytes) const {
    EXPECT_THAT([&] { read(bytes); }, testing::ThrowsMessage<InputError>(testing::AllOf(
                                          testing::StartsWith(folder / "model"), testing::HasSubstr(cause))));
  }

  /// With one list replaced for the moment.
  void expect_refusal(const std::string& cause, const std::string& list, const std::string& items) {
    const auto before = lists;
    lists[list] = items;
    expect_refusal(cause, glb());
    lists = before;
  }

  support::Folder folder;
  std::map<std::string, std::string> lists;
  std::string buffer;
  Image swatches{{2, 2}, {Color::hex(0x804020), Color::hex(0x00ff00), Color::hex(0x0000ff), Color{}}};
};

}  // namespace muster::gltf_test
