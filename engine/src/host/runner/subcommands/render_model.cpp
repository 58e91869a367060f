// The tool `render-model`.
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "muster/config/json.hpp"
#include "muster/core/error.hpp"
#include "muster/core/files.hpp"
#include "muster/core/text.hpp"
#include "muster/gltf/gltf.hpp"
#include "muster/render/renderer.hpp"
#include "muster/runner/tool.hpp"

namespace muster {
namespace {

float read_seconds(const std::string& text) {
  char* end = nullptr;
  const float seconds = std::strtof(text.c_str(), &end);
  if (text.empty() || *end != '\0' || !std::isfinite(seconds) || seconds < 0)
    throw InputError("--time", "cannot be " + in_quotes(text), "give seconds from 0 up, such as 0.5");
  return seconds;
}

ClipNumber find_clip(const ClipSet& clips, std::string_view text) {
  if (const std::optional<ClipNumber> named = clips.find(text)) return *named;
  ClipNumber number = rest_pose;
  if (std::from_chars(text.data(), text.data() + text.size(), number).ptr == text.data() + text.size() &&
      number < clips.clips().size())
    return number;
  std::vector<std::string> names;
  for (const AnimationClip& clip : clips.clips()) names.push_back(clip.name);
  throw InputError("--clip", "the model has no clip " + in_quotes(text), suggest(text, names));
}

std::string model_as_json(const Mesh& mesh, const std::array<glm::vec3, 2>& bounds) {
  std::string text;
  JsonWriter json([&](std::string_view part) { text += part; });
  const auto corner = [&](std::string_view name, glm::vec3 at) {
    json.key(name).array([&] { json.value(at.x).value(at.y).value(at.z); });
  };
  json.object([&] {
    json.field("triangles", mesh.indices.size() / 3);
    json.key("clips").array([&] {
      for (const AnimationClip& clip : mesh.clips.clips())
        json.object([&] { json.field("name", clip.name).field("seconds", clip.seconds); });
    });
    json.key("bounds").object([&] {
      corner("min", bounds[0]);
      corner("max", bounds[1]);
    });
  });
  return text;
}

std::string model_in_words(const Mesh& mesh, const std::array<glm::vec3, 2>& bounds) {
  const glm::vec3 size = bounds[1] - bounds[0];
  std::string text = fmt::format("triangles {}\nsize      {:.4g} wide, {:.4g} tall, {:.4g} deep\n",
                                 mesh.indices.size() / 3, size.x, size.y, size.z);
  std::size_t number = 0;
  for (const AnimationClip& clip : mesh.clips.clips())
    text += fmt::format("clip {:<4} {}, {:.2f} s\n", number++, in_quotes(clip.name), clip.seconds);
  return text;
}

std::string render_model(ToolOptions& options) {
  std::string path;
  std::string picture;
  std::optional<std::string> clip;
  std::optional<float> seconds;
  PixelSize size{800, 800};
  bool as_json = false;
  options.required("MODEL", "", "A .gltf or .glb file.", [&](const std::string& text) { path = text; });
  options.required("OUT.png", "", "The picture to write.",
                   [&](const std::string& text) { picture = running::output_path("OUT.png", text); });
  options.optional("--clip", "NAME", "A clip, by name or by index. Default: the file's own pose.",
                   [&](const std::string& text) { clip = text; });
  options.optional("--time", "SECONDS", "How far into that clip. It does not loop.",
                   [&](const std::string& text) { seconds = read_seconds(text); });
  options.optional("--size", "WxH", "Of the picture. Default: 800x800.",
                   [&](const std::string& text) { size = running::read_size(text); });
  options.flag("--json", "Print the triangles, the clips and the pose's bounds as JSON.", as_json);
  if (!options.parse()) return "";
  const bool to_output = writes_to(stdout, picture);
  if (as_json && to_output)
    throw InputError("OUT.png", "is standard output, where --json goes", "name a file");

  std::vector<std::string> warnings;
  const Model model(read_gltf(path, warnings));
  const ClipPlayback pose{.clip = clip ? find_clip(model.clips(), *clip) : rest_pose,
                          .once = true,
                          .seconds = seconds.value_or(0)};
  if (seconds && !clip) warnings.emplace_back("Without --clip, --time does nothing.");
  running::require_own_files({{"OUT.png", picture}});
  for (const std::string& warning : warnings) fmt::print(stderr, "{}: {}\n", path, warning);

  Window window({.size = size, .visible = false});
  write_png(picture, Renderer(window).draw_model(model, pose));
  const Mesh& mesh = model.levels().front();
  return to_output ? "" : (as_json ? model_as_json : model_in_words)(mesh, mesh.posed(pose).bounds());
}

}  // namespace

Tool render_model_tool() { return {"render-model", "Draw a glTF model, and list its clips.", render_model}; }

}  // namespace muster
