#include "engine/presentation/gltf/gltf_file.hpp"

namespace muster::gltf_test {
namespace {

struct GltfClips : Gltf {
  /// A clip of two seconds for node 0.
  std::string clip_of(const std::string& path, const std::string& interpolation, const std::string& values,
                      const std::string& more = "") const {
    return R"({"channels":[{"sampler":0,"target":{"node":0,"path":")" + path +
           R"("}}],"samplers":[{"input":)" + times + R"(,"interpolation":")" + interpolation +
           R"(","output":)" + values + "}]" + more + "}";
  }

  /// Node 0 and its child 1 are joints. The corner on the x axis follows both equally, and the others node 1.
  void add_skin() {
    const std::string joints = add_floats("VEC4", 4, {1, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0});
    const std::string weights = add_floats("VEC4", 4, {1, 0, 0, 0, 3, 3, 0, 0, 1, 0, 0, 0});
    set_primitives(R"({"attributes":{"POSITION":0,"JOINTS_0":)" + joints + R"(,"WEIGHTS_0":)" + weights +
                   "}}");
    lists["nodes"] =
        R"({"children":[1]}, {"translation":[0,0,4]}, {"mesh":0,"skin":0,"translation":[99,0,0]})";
    lists["scenes"] = R"({"nodes":[0,2]})";
    lists["skins"] = R"({"joints":[0,1]})";
  }

  static glm::vec3 corner_at(const Mesh& mesh, std::size_t corner, float seconds) {
    return mesh.posed({.clip = 0, .once = true, .seconds = seconds}).vertices.at(corner).position;
  }

  std::string times = add_floats("SCALAR", 1, {0, 2});
  std::string slide = add_floats("VEC3", 3, {0, 0, 0, 8, 0, 0});
};

TEST_F(GltfClips, AreNamedOrNumberedAndLeaveTheRestPoseAlone) {
  lists["animations"] = clip_of("translation", "LINEAR", slide, R"(,"name":"Walk")") + "," +
                        clip_of("translation", "LINEAR", slide);
  const Mesh mesh = read();
  ASSERT_EQ(mesh.clips.clips().size(), 2U);
  EXPECT_EQ(mesh.clips.find("walk"), 0);
  EXPECT_EQ(mesh.clips.find("1"), 1);
  EXPECT_EQ(mesh.clips.clips()[0].seconds, 2);
  EXPECT_EQ(mesh.posed().vertices.at(1).position, glm::vec3(1, 0, 0));
}

TEST_F(GltfClips, InterpolateByStepsLinesAndSplines) {
  lists["animations"] = clip_of("translation", "LINEAR", slide);
  EXPECT_NEAR(corner_at(read(), 0, 0.51F).x, 2.04, 1e-4);
  lists["animations"] = clip_of("translation", "STEP", slide);
  EXPECT_EQ(corner_at(read(), 0, 1.995F).x, 0);
  EXPECT_EQ(corner_at(read(), 0, 2).x, 8);

  // It leaves 0 at a speed of 4, and comes to rest at 8. Halfway, Hermite's basis gives 8/2 + 4 * 2/8.
  lists["animations"] =
      clip_of("translation", "CUBICSPLINE",
              add_floats("VEC3", 3, {0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0}));
  EXPECT_NEAR(corner_at(read(), 0, 1).x, 5, 1e-4);
}

TEST_F(GltfClips, TurnEvenlyAndTheShortWayRound) {
  lists["animations"] =
      clip_of("rotation", "LINEAR", add_floats("VEC4", 4, {0, 0, 0, 1, 0, 0, -0.7071068F, -0.7071068F}));
  const glm::vec3 corner = corner_at(read(), 1, 2.F / 3);
  EXPECT_LT(glm::distance(corner, glm::vec3(0.8660254F, 0.5F, 0)), 1e-4F);
}

TEST_F(GltfClips, CanShowAPartThatIsScaledToNothingAtRest) {
  lists["nodes"] = R"({"mesh":0,"scale":[0,0,0]})";
  lists["animations"] = clip_of("scale", "LINEAR", add_floats("VEC3", 3, {0, 0, 0, 3, 3, 3}));
  EXPECT_EQ(corner_at(read(), 1, 2), glm::vec3(3, 0, 0));
}

TEST_F(GltfClips, ASkinFollowsItsJointsByWeightAndIgnoresItsOwnNode) {
  add_skin();
  EXPECT_LT(glm::distance(read().vertices.at(1).position, glm::vec3(1, 0, 2)), 0.02F);
  lists["animations"] = clip_of("translation", "LINEAR", slide);
  EXPECT_LT(glm::distance(corner_at(read(), 2, 1), glm::vec3(4, 1, 4)), 1e-4F);

  lists["skins"] = R"({"joints":[0,1],"inverseBindMatrices":)" +
                   add_floats("MAT4", 16, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0,  1,  //
                                           1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -4, 1}) +
                   "}";
  EXPECT_LT(glm::distance(corner_at(read(), 1, 1), glm::vec3(5, 0, 0)), 1e-4F);
}

TEST_F(GltfClips, ScaleWithAFittedMesh) {
  lists["animations"] = clip_of("translation", "LINEAR", slide);
  EXPECT_LT(glm::distance(corner_at(fitted(read(), 10), 2, 2), glm::vec3(75, 10, 0)), 1e-3F);
}

TEST_F(GltfClips, AreRefusedWhenBrokenOrBeyondTheLimits) {
  const auto clip_with_times = [&](std::initializer_list<float> keys) {
    times = add_floats("SCALAR", 1, keys);
    return clip_of("translation", "LINEAR", slide);
  };
  expect_refusal("1024 clips", "animations", repeated("{}", 1025));
  expect_refusal("out of order", "animations", clip_with_times({2, 1}));
  expect_refusal("out of range", "animations", clip_with_times({0, 1, 2}));
  expect_refusal("joints times seconds", "animations", clip_with_times({0, 1e9F}));
  times = std::to_string(std::stoi(times) + 1);
  add("accessors", R"({"componentType":5126,"type":"SCALAR","count":10000001})");
  expect_refusal("keyframes", "animations", clip_of("translation", "LINEAR", slide));
}

TEST_F(GltfClips, ASkinIsRefusedWithTooFewJointsOrTooMany) {
  add_skin();
  expect_refusal("joint that its skin lacks", "skins", R"({"joints":[0]})");
  expect_refusal("4096 joints", "skins", R"({"joints":[)" + repeated("1", 4097) + "]}");
}

}  // namespace
}  // namespace muster::gltf_test
