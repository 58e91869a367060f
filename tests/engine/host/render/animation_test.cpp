#include <epoxy/gl.h>

#include "engine/host/render/drivers.hpp"
#include "engine/presentation/draw/shapes.hpp"

namespace muster::animation_test {
namespace {

using namespace support;
using AnimatedCrowds = OnEachDriver;

Model jumper() { return Model(sliding(box_mesh({1, 2, 1}), {{"up", {0, 1, 0}}, {"aside", {3, 0, 0}}})); }

/// A square that faces +z, with the left half of the picture in one colour and the right in another.
Mesh sign(Color left, Color right, MeshMaterial material = {}) {
  material.texture = MeshTexture{Picture({{2, 1}, {left, right}}), {.smooth_near = false, .mipmaps = false}};
  Mesh mesh{{}, {0, 1, 2, 0, 2, 3}, {material}};
  for (const Vec2 uv : {Vec2{0, 1}, Vec2{1, 1}, Vec2{1, 0}, Vec2{0, 0}}) {
    mesh.vertices.push_back({.position = {2 * uv.x - 1, 2 - 2 * uv.y, 0},
                             .normal = {0, 0, 1},
                             .paint = white,
                             .uv = uv,
                             .material = 0});
  }
  return mesh;
}

TEST_P(AnimatedCrowds, MeshesAndImpostorsShowEachInstancesOwnClipAndTime) {
  for (const Detail detail : {Detail::low, Detail::full}) {
    Studio studio(detail);
    studio.look_from(24);
    const std::span pair = studio.list.add_crowd(jumper(), 2);
    pair[0] = {.at = {-4, 0}, .color = red, .animation = {.clip = 0, .once = true, .seconds = 9}};
    pair[1] = {.at = {2, 0}, .color = blue, .animation = {.clip = 1, .seconds = 2.5F}};
    EXPECT_EQ(studio.shoot(), detail == Detail::low ? FrameStats{.impostors = 2} : FrameStats{.meshes = 2});
    EXPECT_LT(length(studio.find(reddish).bounds.centre() - studio.pixel_of({-4, 2, 0})), 4);
    EXPECT_LT(length(studio.find(bluish).bounds.centre() - studio.pixel_of({3.5F, 1, 0})), 3);
  }
}

TEST_P(AnimatedCrowds, AMeshFadesBetweenClips) {
  Studio studio(Detail::full);
  studio.look_from(24);
  const Model model = jumper();
  const std::uint32_t aside = model.clips().frame_of({.clip = 1, .once = true, .seconds = 1});
  studio.list.add_crowd(model, 1)[0] = {.color = red, .animation = {0, true, 128, 1, aside}};
  studio.shoot();
  EXPECT_LT(length(studio.find(reddish).bounds.centre() - studio.pixel_of({1.5F, 1.5F, 0})), 2);
}

TEST_P(AnimatedCrowds, AClipCanBringAnInstanceIntoView) {
  Studio studio(Detail::full);
  studio.look_from(20);
  const Model leaper(sliding(box_mesh({1, 2, 1}), {{"leap", {100, 0, 0}}}));
  studio.list.add_crowd(leaper, 1)[0] = {{-100, 0}, {0, 1}, red, {.clip = 0, .once = true, .seconds = 1}};
  studio.shoot();
  EXPECT_TRUE(reddish(studio.seen_at({0, 1, 0})));
}

TEST_P(AnimatedCrowds, TexturesHolesAndBacksShowOnMeshesAndImpostors) {
  for (const Detail detail : {Detail::low, Detail::full}) {
    Studio studio(detail);
    studio.look_from(16);
    studio.list.camera.pitch = 0.4F;
    studio.stand(Model(sign(red, blue)), {-4, 0}, green);
    studio.stand(Model(sign(red, blue.with_alpha(0), {.alpha_cutoff = 0.5F})), {-1, 0}, green);
    for (const bool double_sided : {false, true}) {
      studio.list.add_crowd(Model(sign(red, blue, {.double_sided = double_sided})), 1)[0] = {
          .at = {double_sided ? 2.F : 5.F, 0}, .facing = {0, -1}};
    }
    studio.shoot();
    EXPECT_TRUE(reddish(studio.seen_at({-4.5F, 1, 0})));
    EXPECT_TRUE(bluish(studio.seen_at({-3.5F, 1, 0})));
    EXPECT_TRUE(reddish(studio.seen_at({-1.5F, 1, 0})));
    EXPECT_FALSE(bluish(studio.seen_at({-0.5F, 1, 0})));
    EXPECT_TRUE(reddish(studio.seen_at({2.5F, 1, 0})));
    EXPECT_FALSE(reddish(studio.seen_at({5.5F, 1, 0})));
  }
}

TEST_P(AnimatedCrowds, AGameCanAskForMeshesAtAnySize) {
  Studio studio;
  studio.look_from(400);
  studio.stand(jumper(), {}, red);
  EXPECT_EQ(studio.shoot().meshes, 0U);
  studio.list.only_meshes = true;
  EXPECT_EQ(studio.shoot(), FrameStats{.meshes = 1});
}

TEST_P(AnimatedCrowds, OneModelIsDrawnInItsOwnColoursOnNothing) {
  Studio studio(Detail::low, {100, 50});
  const Image image = studio.renderer.draw_model(
      Model(sign(Color::hex(0xc04020), black, {.emissive = Color::hex(0x000080)})));
  EXPECT_EQ(image.at(5, 25).a, 0);
  EXPECT_NEAR(image.at(40, 25).r, 0xc0, 20);
  EXPECT_NEAR(image.at(60, 25).b, 0x80, 20);  // it is glossy too
}

/// Counts the calls of an OpenGL function, for as long as it exists.
template <auto& Function>
class CallCount {
 public:
  CallCount() : real_(std::exchange(Function, [](auto... /*arguments*/) { ++calls; })) { calls = 0; }
  CallCount(const CallCount&) = delete;
  CallCount& operator=(const CallCount&) = delete;
  ~CallCount() { Function = real_; }

  static inline int calls = 0;

 private:
  std::remove_reference_t<decltype(Function)> real_;
};

TEST_P(AnimatedCrowds, OnlyASoftwareDriverIsWaitedForOrReadBack) {
  Studio studio(Detail::automatic);
  if (studio.renderer.device_name() != "A graphics card" &&
      !studio.renderer.device_name().starts_with("llvmpipe"))
    GTEST_SKIP() << "it needs Mesa's software driver";
  EXPECT_EQ(epoxy_is_desktop_gl(), !GetParam().embedded);
  studio.look_from(8);
  studio.list.camera.pitch = 0.3F;
  studio.stand(jumper(), {}, red);
  studio.stand(jumper(), {0, -900}, blue);
  studio.list.bars.push_back({});
  const CallCount<epoxy_glFinish> finishes;
  const CallCount<epoxy_glReadPixels> reads;
  for (int frame = 0; frame < 8; ++frame) studio.renderer.draw(studio.list, studio.executor);
  EXPECT_EQ(finishes.calls == 0, GetParam().passes_for_gpu);
  EXPECT_EQ(reads.calls == 0, GetParam().passes_for_gpu);
}

INSTANTIATE_TEST_SUITE_P(, AnimatedCrowds, testing::ValuesIn(drivers), testing::PrintToStringParamName());

}  // namespace
}  // namespace muster::animation_test
