#include "muster/gltf/gltf.hpp"

#include <cmath>
#include <map>

#include <gmock/gmock.h>

#include "muster/core/error.hpp"
#include "muster/core/files.hpp"
#include "muster/draw/image.hpp"

#include "engine/presentation/draw/shapes.hpp"
#include "support/folder.hpp"

namespace muster {
namespace {

template <class Number>
std::string packed(std::initializer_list<Number> numbers) {
  return {reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(Number)};
}

std::string repeated(std::string_view item, int count) {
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

TEST_F(Gltf, ReadsABareTriangleAndGivesItANormal) {
  lists.erase("scenes");
  const Mesh mesh = read();
  ASSERT_EQ(mesh.indices.size(), 3U);
  EXPECT_EQ(mesh.vertices[1].position, glm::vec3(1, 0, 0));
  EXPECT_EQ(mesh.vertices[1].normal, glm::vec3(0, 0, 1));
  EXPECT_EQ(mesh.vertices[1].paint, unpainted);
}

TEST_F(Gltf, FindsBuffersThatAreEmbeddedOrOddlyNamed) {
  std::filesystem::create_directory(folder / "modèles 2");
  folder.write("modèles 2/a+b c.bin", buffer);
  const std::string embedded =
      "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAAAACAPwAAgD8AAAAA";
  for (const char* uri : {"mod%C3%A8les%202/a%2Bb%20c.bin", "modèles 2/a+b c.bin", R"(modèles 2\\a+b c.bin)",
                          embedded.c_str()}) {
    EXPECT_EQ(read("\xef\xbb\xbf" + json(uri)).vertices.at(2).position, glm::vec3(0, 1, 0)) << uri;
  }
  expect_refusal("lost.bin", json("lost.bin"));
  expect_refusal("directory", json("modèles 2"));
}

TEST_F(Gltf, AppliesNestedAndMirroredTransformsOfTheSceneOnly) {
  lists["nodes"] = R"({"matrix":[-1,0,0,0, 0,1,0,0, 0,0,1,0, 10,0,0,1],"children":[1]},
      {"mesh":0,"translation":[1,2,3],"rotation":[0,0,0.7071068,0.7071068],"scale":[5,1,1]}, {"mesh":0})";
  const Mesh mesh = read();
  ASSERT_EQ(mesh.vertices.size(), 3U);
  EXPECT_LT(glm::distance(mesh.vertices[1].position, glm::vec3(9, 7, 3)), 1e-5F);
  EXPECT_GT(mesh.vertices[1].normal.z, 0.99F);
  EXPECT_TRUE(support::normals_face_outward(mesh));
}

TEST_F(Gltf, StripsAndFansFaceOneWayAndLinesAreSkipped) {
  add_view(packed<std::uint8_t>({0, 1, 3, 2}));
  add("accessors", R"({"bufferView":0,"componentType":5126,"type":"VEC3","count":4},
      {"bufferView":1,"componentType":5121,"type":"SCALAR","count":4})");
  set_primitives(R"({"attributes":{"POSITION":1},"mode":5}, {"attributes":{"POSITION":1},"mode":1},
      {"attributes":{"POSITION":1},"indices":2,"mode":6})");
  const Mesh mesh = read();
  EXPECT_EQ(mesh.indices.size(), 12U);
  for (const Vertex& vertex : mesh.vertices) EXPECT_EQ(vertex.normal, glm::vec3(0, 0, 1));
}

TEST_F(Gltf, ReadsInterleavedNormalisedAndSparseAccessors) {
  add_view(
      packed<std::int8_t>({0, 0, 0, 9, 0, 60, 80, 9, -128, 0, 0, 9, 0, 60, 80, 9, 0, 0, 0, 9, 0, 60, 80, 9}),
      R"(,"byteStride":8)");
  add_view(packed<std::int8_t>({2, 0, 0, 0, 0, 127, 0}));
  add("accessors", R"({"bufferView":1,"componentType":5120,"normalized":true,"type":"VEC3","count":3,"sparse":
      {"count":1,"indices":{"bufferView":2,"componentType":5123},"values":{"bufferView":2,"byteOffset":4}}},
      {"bufferView":1,"byteOffset":4,"componentType":5120,"normalized":true,"type":"VEC3","count":3})");
  set_primitives(R"({"attributes":{"POSITION":1,"NORMAL":2}})");
  const Mesh mesh = read();
  EXPECT_EQ(mesh.vertices.at(1).position, glm::vec3(-1, 0, 0));
  EXPECT_EQ(mesh.vertices.at(2).position, glm::vec3(0, 1, 0));
  EXPECT_LT(glm::distance(mesh.vertices[2].normal, glm::vec3(0, 0.6F, 0.8F)), 1e-5F);
}

TEST_F(Gltf, MultipliesColoursInLinearLightAndLeavesTheTeamUnpainted) {
  lists["materials"] = R"({"pbrMetallicRoughness":{"baseColorFactor":[0.5,1,1,0.2]}}, {"name":"TeaM"})";
  set_primitives(
      R"({"attributes":{"POSITION":0,"COLOR_0":0},"material":0}, {"attributes":{"POSITION":0,"COLOR_0":0},"material":1})");
  const Mesh mesh = read();
  EXPECT_EQ(mesh.vertices.at(1).paint, Color::hex(0xbc0000));
  EXPECT_EQ(mesh.vertices.at(4).paint, unpainted);
}

TEST_F(Gltf, SamplesATextureFromAFileOrTheBuffer) {
  write_png(folder / "skin é.png", swatches);
  add_texture("");
  add_view(read_file(folder / "skin é.png", 1000));
  for (const char* image : {R"({"uri":"skin%20é.png"})", R"({"bufferView":2,"mimeType":"image/png"})"}) {
    lists["images"] = image;
    const Mesh mesh = read();
    for (std::size_t index = 0; index < 3; ++index)
      EXPECT_EQ(mesh.vertices.at(index).paint, swatches.pixels[index]);
  }
  lists["materials"] =
      R"({"pbrMetallicRoughness":{"baseColorTexture":{"index":0,"extensions":{"KHR_texture_transform":{"offset":[0.5,0]}}}}})";
  EXPECT_EQ(read().vertices[0].paint, swatches.pixels[1]);
}

TEST_F(Gltf, AMissingOrUndecodableTextureIsWhite) {
  folder.write("junk.png", "not a picture");
  add_texture("");
  for (const char* image : {R"({"uri":"lost.png"})", R"({"uri":"junk.png"})"}) {
    lists["images"] = image;
    EXPECT_EQ(read().vertices.at(0).paint, Color::hex(0xffffff));
  }
}

TEST_F(Gltf, RefusesBrokenReferencesAndRanges) {
  expect_refusal("mesh 7", "nodes", R"({"mesh":7})");
  expect_refusal("node -2", "nodes", R"({"children":[-2]})");
  expect_refusal("cycle", "nodes", R"({"children":[1]},{"mesh":0,"children":[0]})");
  expect_refusal("transform", "nodes", R"({"mesh":0,"scale":[1]})");
  expect_refusal("not finite", "nodes", R"({"mesh":0,"scale":[1e300,1,1]})");
  expect_refusal("no triangles", "nodes", "{}");
  expect_refusal("Draco", "extensionsRequired", R"("KHR_draco_mesh_compression")");
  expect_refusal("accessor 0", "accessors", "");
  expect_refusal("past the end", "bufferViews",
                 R"({"buffer":0,"byteOffset":18446744073709551615,"byteLength":48})");
  for (const std::string count : {"5", "4611686018427387907"}) {
    expect_refusal("past the end", "accessors",
                   R"({"bufferView":0,"componentType":5126,"type":"VEC3","count":)" + count + "}");
  }
  expect_refusal("sparse index", "accessors",
                 R"({"componentType":5126,"type":"VEC3","count":3,"sparse":{"count":1,
      "indices":{"bufferView":0,"byteOffset":12,"componentType":5125},"values":{"bufferView":0}}})");

  add_view(packed<std::uint16_t>({0, 1, 3}));
  add("accessors", R"({"bufferView":1,"componentType":5123,"type":"SCALAR","count":3})");
  expect_refusal("index 3", "meshes", R"({"primitives":[{"attributes":{"POSITION":0},"indices":1}]})");
  buffer.replace(0, 4, packed<float>({NAN}));
  expect_refusal("not finite", glb());
}

TEST_F(Gltf, RefusesAnImageOutsideItsBuffer) {
  add_texture(R"({"bufferView":2})");
  add("bufferViews", R"({"buffer":0,"byteOffset":900000000,"byteLength":48})");
  expect_refusal("buffer view 2", glb());
}

TEST_F(Gltf, RefusesAFileCutAnywhere) {
  const std::string whole = glb();
  for (std::size_t size = 0; size < whole.size(); size += 7)
    EXPECT_THROW(read(whole.substr(0, size)), InputError) << size;
}

TEST_F(Gltf, RefusesSmallFilesThatAskForTooMuch) {
  expect_refusal("1000000 triangles", "accessors",
                 R"({"componentType":5126,"type":"VEC3","count":9000000000})");
  expect_refusal("levels of JSON", "extras", std::string(100000, '[') + std::string(100000, ']'));
  expect_refusal("JSON objects", "materials", repeated("{}", 200001));

  write_png(folder / "swatches.png", swatches);
  std::string huge_png = read_file(folder / "swatches.png", 1000);
  huge_png.replace(16, 8, packed<std::uint8_t>({0, 0, 48, 0, 0, 0, 48, 0}));
  add_texture(R"({"bufferView":2})");
  add_view(huge_png);
  expect_refusal("texels", glb());

  set_primitives(repeated(R"({"attributes":{}})", 40000));
  lists["scenes"] = R"({"nodes":[0,1,2]})";
  expect_refusal("primitives", "nodes", repeated(R"({"mesh":0})", 3));

  buffer.resize(100000);
  expect_refusal("bytes of buffers", "buffers", repeated(R"({"byteLength":100000})", 3000));
}

}  // namespace
}  // namespace muster
