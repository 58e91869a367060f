#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

#include "engine/presentation/gltf/gltf_file.hpp"

namespace muster::gltf_test {
namespace {

using GltfCompression = Gltf;

constexpr std::array<std::array<float, 3>, 3> compressed_corners{{{0, 0, 0}, {3, 0, 0}, {0, 5, 0}}};

std::string draco_triangle() {
  draco::TriangleSoupMeshBuilder builder;
  builder.Start(1);
  const int position = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
  const auto& [first, second, third] = compressed_corners;
  builder.SetAttributeValuesForFace(position, draco::FaceIndex(0), first.data(), second.data(), third.data());
  draco::EncoderBuffer encoded;
  EXPECT_TRUE(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &encoded).ok());
  return {encoded.data(), encoded.size()};
}

TEST_F(GltfCompression, DracoIsDecodedAndRefusedWhenItIsCutShort) {
  const std::string bytes = draco_triangle();
  add_view(bytes);
  add_view(bytes.substr(0, bytes.size() / 2));
  lists["accessors"] = R"({"componentType":5126,"type":"VEC3","count":3})";
  lists["extensionsRequired"] = R"("KHR_draco_mesh_compression")";
  const auto mesh_in = [](const std::string& view, const std::string& id) {
    return R"({"primitives":[{"attributes":{"POSITION":0},"extensions":{"KHR_draco_mesh_compression":
        {"bufferView":)" +
           view + R"(,"attributes":{"POSITION":)" + id + "}}}}]}";
  };
  lists["meshes"] = mesh_in("1", "0");
  const Mesh mesh = read();
  EXPECT_EQ(mesh.bounds()[1], glm::vec3(3, 5, 0));
  EXPECT_EQ(mesh.vertices.at(0).normal, glm::vec3(0, 0, 1));
  expect_refusal("broken Draco", "meshes", mesh_in("2", "0"));
  expect_refusal("Draco data lacks", "meshes", mesh_in("1", "9"));
}

TEST_F(GltfCompression, MeshoptIsDecodedAndItsFieldsAreChecked) {
  std::string bytes(meshopt_encodeVertexBufferBound(3, 12), '\0');
  bytes.resize(meshopt_encodeVertexBuffer(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(),
                                          compressed_corners.data(), 3, 12));
  buffer = bytes + std::string(4 - bytes.size() % 4, '\0');
  const auto view_with = [](std::size_t length, const std::string& fields) {
    return R"({"buffer":0,"byteLength":36,"extensions":{"EXT_meshopt_compression":
        {"buffer":0,"mode":"ATTRIBUTES","byteLength":)" +
           std::to_string(length) + "," + fields + "}}}";
  };
  lists["bufferViews"] = view_with(bytes.size(), R"("count":3,"byteStride":12)");
  EXPECT_EQ(read().bounds()[1], glm::vec3(3, 5, 0));
  expect_refusal("broken meshopt", "bufferViews", view_with(9, R"("count":3,"byteStride":12)"));
  expect_refusal("broken meshopt", "bufferViews", view_with(bytes.size(), R"("count":3,"byteStride":7)"));
  expect_refusal("bytes in its", "bufferViews", view_with(bytes.size(), R"("count":9e8,"byteStride":12)"));
}

}  // namespace
}  // namespace muster::gltf_test
