// glTF models in the real program: `render-model`, and a unit's model and clips in the settings.
#include <gtest/gtest.h>

#include "app/process.hpp"
#include "support/errors.hpp"

namespace app_test {
namespace {

/// A triangle that rises by 4 in the two seconds of the clip "Hop".
struct ModelFile : testing::Test {
  ModelFile() {
    const std::array<float, 17> numbers{0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 2, 0, 0, 0, 0, 4, 0};
    folder.write("hop.bin", {reinterpret_cast<const char*>(numbers.data()), sizeof numbers});
    folder.write("hop.gltf", R"({"asset":{"version":"2.0"},"buffers":[{"uri":"hop.bin","byteLength":68}],
        "bufferViews":[{"buffer":0,"byteLength":68}],
        "accessors":[{"bufferView":0,"componentType":5126,"type":"VEC3","count":3},
                     {"bufferView":0,"byteOffset":36,"componentType":5126,"type":"SCALAR","count":2},
                     {"bufferView":0,"byteOffset":44,"componentType":5126,"type":"VEC3","count":2}],
        "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],"nodes":[{"mesh":0}],
        "animations":[{"name":"Hop","samplers":[{"input":1,"output":2}],
                       "channels":[{"sampler":0,"target":{"node":0,"path":"translation"}}]}]})");
  }

  void expect_refusal(const Words& arguments, support::Phrases phrases) const {
    const Outcome outcome = run_muster(folder, arguments);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(support::mentions(outcome.errors, phrases));
  }

  support::Folder folder;
};

TEST_F(ModelFile, RenderModelGivesThePictureTheClipsAndTheBoundsOfAPose) {
  for (const auto& [clip, time, top] : {std::tuple{"hop", "0.5", 2}, {"0", "99", 5}}) {
    const Outcome outcome = run_muster(folder, {"render-model", "hop.gltf", "out.png", "--clip", clip,
                                                "--time", time, "--size", "64x32", "--json"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    const nlohmann::json model = nlohmann::json::parse(outcome.output);
    EXPECT_EQ(model["triangles"], 1);
    EXPECT_EQ(model["clips"], nlohmann::json::parse(R"([{"name":"Hop","seconds":2}])"));
    EXPECT_NEAR(model["bounds"]["max"][1], top, 1e-4);
    EXPECT_TRUE(folder.read("out.png").starts_with("\x89PNG"));
  }
}

TEST_F(ModelFile, RenderModelNamesWhatIsWrongAndSparesItsInput) {
  expect_refusal({"render-model", "hop.gltf", "out.png", "--clip", "Hip"}, {"Hip", "Hop"});
  expect_refusal({"render-model", "hop.gltf", "out.png", "--time", "soon"}, {"--time", "soon"});
  expect_refusal({"render-model", "lost.glb", "out.png"}, {"lost.glb"});
  expect_refusal({"render-model", "hop.gltf", "hop.bin"}, {"hop.bin"});
  EXPECT_EQ(folder.read("hop.bin").size(), 68U);
}

TEST_F(ModelFile, AUnitsClipsAreNamedInItsSettings) {
  const auto battle_with = [](const std::string& walk, const std::string& attack) {
    return Words{"skirmish",     "--headless",
                 "--ticks",      "20",
                 "--size",       "320x180",
                 "--screenshot", "out.png",
                 "--detail",     "medium",
                 "--set",        "battle.army=20",
                 "--set",        "units.grunt.model=\"hop.gltf\"",
                 "--set",        "units.grunt.clips.walk=" + walk,
                 "--set",        "units.grunt.clips.attack=" + attack};
  };
  EXPECT_EQ(run_muster(folder, battle_with("Hop", "Hop")).status, 0);
  expect_refusal(battle_with("Hop", "Stab"), {"Stab", "Hop", "model"});
}

}  // namespace
}  // namespace app_test
