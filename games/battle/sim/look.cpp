#include "battle/sim/look.hpp"

#include <filesystem>

#include "muster/core/text.hpp"

namespace battle {
namespace {

using namespace muster;

struct ModelRule {
  Choice figures{
      {"grunt", "archer", "pill", "beetle", "treant", "ranger", "toadstool", "druid", "owl", "thornbush"}};

  void read(const Place& place, ModelSource& member) const {
    std::string text;
    if (place.value.as<std::string>() == nullptr) place.expected(expects());
    Text{4096}.read(place, text);
    member = {};
    if (text.find_first_of("./\\") == std::string::npos) return figures.read(place, member.figure);

    const std::string lower = lower_case(text);
    if (!lower.ends_with(".gltf") && !lower.ends_with(".glb")) place.expected(expects());
    std::ranges::replace(text, '\\', '/');
    member.file = std::filesystem::absolute(std::filesystem::path(place.folder()) / text).string();
    member.place = place.value.origin + ": " + place.key;
  }

  Value write(const ModelSource& member) const {
    return member.file.empty() ? figures.write(member.figure) : Value{member.file};
  }
  std::string expects() const { return "the path of a .gltf or .glb file, or " + figures.expects(); }
};

}  // namespace

void describe(Form& form, UnitLook& look) {
  form.field("name", look.name, OptionalText{}, "What players see. Without it, the id.");
  form.field("about", look.about, OptionalText{{300}}, "A sentence for its tooltip.");
  form.field("model", look.model, ModelRule{}, "Its shape. A path is relative to the settings file.");
  form.field("colour", look.colour, HexColour{},
             "Of a built-in figure's trim. The rest has its team's colour.");
  form.field("size", look.size, Number{0.1, 10}, "Scales the model. At 1, one from a file is 1.7 tall.");
  constexpr OptionalText clip{{200}};
  form.field("clips.idle", look.clips[0], clip,
             "The name of a clip in its file. Without it, one with a usual name.");
  form.field("clips.walk", look.clips[1], clip, "The same, for moving.");
  form.field("clips.attack", look.clips[2], clip, "The same, for a blow or a shot.");
  form.field("clips.die", look.clips[3], clip, "The same, for falling.");
}

}  // namespace battle
