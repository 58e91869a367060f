#include <webp/encode.h>

#include "muster/core/files.hpp"

#include "engine/presentation/gltf/gltf_file.hpp"

namespace muster::gltf_test {
namespace {

using GltfMaterials = Gltf;

TEST_F(GltfMaterials, MultiplyColoursInLinearLightAndLeaveTheTeamUnpainted) {
  lists["materials"] = R"({"pbrMetallicRoughness":{"baseColorFactor":[0.5,1,1,0.2]}}, {"name":"TeaM"},
      {"extensions":{"KHR_materials_pbrSpecularGlossiness":{"diffuseFactor":[0,0.5,0,1]}}})";
  set_primitives(R"({"attributes":{"POSITION":0,"COLOR_0":0},"material":0},
      {"attributes":{"POSITION":0,"COLOR_0":0},"material":1}, {"attributes":{"POSITION":0},"material":2},
      {"attributes":{"POSITION":0,"COLOR_0":0}})");
  const Mesh mesh = read();
  EXPECT_EQ(mesh.vertices.at(1).paint, Color::hex(0xbc0000));
  EXPECT_EQ(mesh.vertices.at(4).paint, unpainted);
  EXPECT_EQ(mesh.vertices.at(7).paint, Color::hex(0x00bc00));
  EXPECT_EQ(mesh.vertices.at(10).paint, Color::hex(0xff0000));
}

TEST_F(GltfMaterials, KeepATextureFromAFileInAnyLetterCaseOrFromTheBuffer) {
  write_png(folder / "skin é.png", swatches);
  add_texture("");
  add_view(read_file(folder / "skin é.png", 1000));
  for (const char* image :
       {R"({"uri":"skin%20é.png"})", R"({"uri":"Skin%20é.PNG"})", R"({"bufferView":2})"}) {
    lists["images"] = image;
    const Mesh mesh = read();
    const MeshTexture& texture = mesh.material_at(0).texture.value();
    EXPECT_EQ(texture.at(mesh.vertices.at(0).uv), swatches.pixels[0]);
    EXPECT_EQ(texture.at(mesh.vertices.at(1).uv), swatches.pixels[1]);
    EXPECT_EQ(mesh.vertices[0].paint, Color::hex(0xffffff));
  }
}

TEST_F(GltfMaterials, ReadAWebPTexture) {
  std::uint8_t* bytes = nullptr;
  const std::size_t size = WebPEncodeLosslessRGBA(&swatches.pixels[0].r, 2, 2, 8, &bytes);
  add_texture(R"({"bufferView":2})");
  add_view({reinterpret_cast<const char*>(bytes), size});
  WebPFree(bytes);
  lists["textures"] = R"({"extensions":{"EXT_texture_webp":{"source":0}}})";
  lists["extensionsRequired"] = R"("EXT_texture_webp")";
  EXPECT_EQ(read().material_at(0).texture.value().picture.image().pixels, swatches.pixels);
}

TEST_F(GltfMaterials, FollowTheSamplerTheSecondSetAndTheTransform) {
  write_png(folder / "skin.png", swatches);
  add_texture(R"({"uri":"skin.png"})");
  set_primitives(R"({"attributes":{"POSITION":0,"TEXCOORD_0":1,"TEXCOORD_1":)" +
                 add_floats("VEC2", 2, {0, 0, 1, 0, 0, 1}) + R"(},"material":0})");
  lists["samplers"] = R"({"wrapS":33071,"wrapT":33648,"magFilter":9728,"minFilter":9729})";
  lists["textures"] = R"({"source":0,"sampler":0})";
  lists["materials"] = R"({"pbrMetallicRoughness":{"baseColorTexture":{"index":0,"texCoord":1,
      "extensions":{"KHR_texture_transform":{"offset":[0.5,0],"scale":[2,3],"rotation":1.5707963}}}}})";
  const Mesh mesh = read();
  EXPECT_EQ(mesh.material_at(0).texture.value().sampling,
            (TextureSampling{TextureWrap::clamp, TextureWrap::mirror, false, true, false}));
  EXPECT_LT(length(mesh.vertices.at(1).uv - Vec2{0.5F, -2}), 1e-5F);
  EXPECT_LT(length(mesh.vertices.at(2).uv - Vec2{3.5F, 0}), 1e-5F);
}

TEST_F(GltfMaterials, HaveMasksBacksAndAGlow) {
  set_primitives(R"({"attributes":{"POSITION":0},"material":0})");
  lists["materials"] =
      R"({"alphaMode":"MASK","alphaCutoff":0.25,"doubleSided":true,"emissiveFactor":[1,0,0.5]})";
  EXPECT_EQ(read().material_at(0),
            (MeshMaterial{.alpha_cutoff = 0.25F, .double_sided = true, .emissive = Color::hex(0xff00bc)}));
}

TEST_F(GltfMaterials, LeaveOutAMissingOrUndecodableTextureAndSaySo) {
  folder.write("junk.png", "not a picture");
  add_texture("");
  for (const std::string name : {"lost.png", "junk.png"}) {
    lists["images"] = R"({"uri":")" + name + "\"}";
    std::vector<std::string> warnings;
    const Mesh mesh = read_gltf(folder.write("model", glb()), warnings);
    EXPECT_FALSE(mesh.material_at(0).texture);
    EXPECT_EQ(mesh.vertices.at(0).paint, Color::hex(0xffffff));
    EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr(name)));
  }
}

}  // namespace
}  // namespace muster::gltf_test
