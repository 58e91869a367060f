#include <cmath>

#include "muster/core/files.hpp"

#include "engine/presentation/draw/shapes.hpp"
#include "engine/presentation/gltf/gltf_file.hpp"

namespace muster::gltf_test {
namespace {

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

TEST_F(Gltf, ReadsWholeNumbersThatAreWrittenWithAPoint) {
  lists["accessors"] = R"({"bufferView":0.0,"componentType":5126.0,"type":"VEC3","count":3.0})";
  EXPECT_EQ(read().indices.size(), 3U);
  expect_refusal("whole number", "accessors", R"({"componentType":5126,"type":"VEC3","count":3.5})");
}

TEST_F(Gltf, AddsMorphTargetsAtTheirRestWeightsAndANodesOwnComeFirst) {
  const std::string lift = add_floats("VEC3", 3, {0, 0, 4, 0, 0, 4, 0, 0, 4});
  lists["meshes"] = R"({"weights":[0.5],"primitives":[{"attributes":{"POSITION":0},"targets":[{"POSITION":)" +
                    lift + "}]}]}";
  EXPECT_EQ(read().vertices.at(1).position, glm::vec3(1, 0, 2));
  lists["nodes"] = R"({"mesh":0,"weights":[0.25]})";
  EXPECT_EQ(read().vertices.at(1).position, glm::vec3(1, 0, 1));
}

TEST_F(Gltf, RepeatsAnInstancedMeshWithinItsNode) {
  lists["nodes"] = R"({"mesh":0,"scale":[2,2,2],"extensions":{"EXT_mesh_gpu_instancing":{"attributes":
      {"TRANSLATION":)" +
                   add_floats("VEC3", 3, {0, 0, 0, 10, 0, 0}) + "}}}}";
  const Mesh mesh = read();
  ASSERT_EQ(mesh.indices.size(), 6U);
  EXPECT_EQ(mesh.vertices.at(4).position, glm::vec3(22, 0, 0));
}

TEST_F(Gltf, RefusesBrokenReferencesAndRanges) {
  expect_refusal("mesh 7", "nodes", R"({"mesh":7})");
  expect_refusal("node -2", "nodes", R"({"children":[-2]})");
  expect_refusal("cycle", "nodes", R"({"children":[1]},{"mesh":0,"children":[0]})");
  expect_refusal("3 numbers for scale", "nodes", R"({"mesh":0,"scale":[1]})");
  expect_refusal("not finite", "nodes", R"({"mesh":0,"scale":[1e300,1,1]})");
  expect_refusal("no triangles", "nodes", "{}");
  expect_refusal("KHR_texture_basisu", "extensionsRequired", R"("KHR_texture_basisu")");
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

TEST_F(Gltf, ManyBuffersThatNameOneFileCountAgainstTheLimitOfBytes) {
  std::string large = buffer;
  large.resize(30'000'000);
  folder.write("large.bin", large);
  lists["buffers"] = repeated(R"({"uri":"large.bin","byteLength":48})", 10);
  lists["bufferViews"] = lists["accessors"] = "";
  std::string primitives;
  for (int number = 0; number < 10; ++number) {
    const std::string index = std::to_string(number);
    add("bufferViews", R"({"byteLength":48,"buffer":)" + index + "}");
    add("accessors", R"({"componentType":5126,"type":"VEC3","count":3,"bufferView":)" + index + "}");
    primitives +=
        (number == 0 ? R"({"attributes":{"POSITION":)" : R"(,{"attributes":{"POSITION":)") + index + "}}";
  }
  set_primitives(primitives);
  expect_refusal("268435456 bytes", json(""));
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
}

}  // namespace
}  // namespace muster::gltf_test
