#include "host/render/scene_programs.hpp"

#include <array>
#include <cmath>
#include <string>

#include <glm/ext/matrix_transform.hpp>

namespace muster::embedded {
std::string_view crowd_layer_shader();
std::string_view ground_shader();
std::string_view mesh_shader();
std::string_view quad_shader();
std::string_view scene_shader();
}  // namespace muster::embedded

namespace muster::rendering {
namespace {

constexpr float pattern_contrast = 0.035F;
constexpr float squares_to_the_eye = 64;  // at most, of the fine pattern

Program compile_scene_program(Shader shader, unsigned features) {
  using namespace embedded;
  struct Source {
    std::string_view name;
    std::string_view vertex;
    std::string_view fragment = vertex;
  };
  const std::array<Source, 10> sources{{{"LIT", mesh_shader()},
                                        {"DEPTH_ONLY", mesh_shader()},
                                        {"GROUND_SHADOW", mesh_shader(), ground_shader()},
                                        {"GROUND", ground_shader()},
                                        {"SKY", ground_shader()},
                                        {"DECAL", quad_shader()},
                                        {"SPRITE", quad_shader()},
                                        {"PARTICLE", quad_shader()},
                                        {"BAR", quad_shader()},
                                        {"LAYER", crowd_layer_shader()}}};
  constexpr std::array feature_names{"SKINNED",          "PLACED",  "TEXTURED",   "MASKED",
                                     "EMISSIVE_TEXTURE", "CLIPPED", "SHADOW_MAP", "LARGE",
                                     "PICTURE",          "HILLS",   "FOG"};
  const Source& source = sources.at(static_cast<std::size_t>(shader));
  std::string options = "#define " + std::string(source.name) + "\n";
  for (std::size_t bit = 0; bit < feature_names.size(); ++bit) {
    if ((features >> bit & 1U) != 0) options.append("#define ").append(feature_names[bit]).append("\n");
  }
  Program program(source.vertex, source.fragment, options.append(scene_shader()));
  program.use();
  program.set_sampler("picture", TextureUnit::picture);
  program.set_sampler("base_texture", TextureUnit::base);
  program.set_sampler("emissive_texture", TextureUnit::emissive);
  program.set_sampler("joint_rows", TextureUnit::joints);
  program.set_sampler("hills", TextureUnit::hills);
  program.set_sampler("fog", TextureUnit::fog);
  return program;
}

// From the world, measured from the camera's target, to a Target's clip space.
glm::mat4 clip_transform(const Viewpoint& view) {
  Camera centred = view.camera;
  centred.target = {};
  return glm::scale(glm::mat4(1), {1, -1, 1}) * centred.view_projection(view.size);
}

}  // namespace

void ScenePrograms::start_frame(const DrawList& list, const Viewpoint& view) {
  list_ = &list;
  view_ = &view;
  ++frame_;
  if (list.ground.picture) pictures_.bind(*list.ground.picture);
  if (view.has_fog) pictures_.bind(*list.ground.fog, TextureUnit::fog);
  if (view.has_hills) bind_hills(list.ground);
}

void ScenePrograms::bind_hills(const Ground& ground) {
  const ActiveUnit active(TextureUnit::hills);
  glBindTexture(GL_TEXTURE_2D, hill_texture_.name());
  if (uploaded_hills_.hills == ground.hills && uploaded_hills_.area == ground.area) return;
  uploaded_hills_ = {.area = ground.area, .hills = ground.hills};

  const PixelSize size = ground.hills->size();
  const Vec2 cell = hill_cell(ground);
  const auto height = [&](int x, int y) {
    return ground.hills
        ->heights()[std::clamp(y, 0, size.height - 1) * size.width + std::clamp(x, 0, size.width - 1)];
  };
  std::vector<glm::vec4> texels;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x)
      texels.emplace_back(height(x, y), (height(x + 1, y) - height(x - 1, y)) / (2 * cell.x),
                          (height(x, y + 1) - height(x, y - 1)) / (2 * cell.y), 0);
  }
  bind_texture(hill_texture_, GL_LINEAR);
  // OpenGL ES cannot blend whole floats.
  glTexImage2D(GL_TEXTURE_2D, 0, is_desktop() ? GL_RGBA32F : GL_RGBA16F, size.width, size.height, 0, GL_RGBA,
               GL_FLOAT, texels.data());
}

const Program& ScenePrograms::use(Shader shader, unsigned features) {
  const bool shows_ground = shader == Shader::ground || shader == Shader::mesh_shadow;
  if (shows_ground && list_->ground.picture) features |= feature::picture;
  if (view_->has_hills) features |= feature::hills;
  if (view_->has_fog && shader != Shader::mesh_depth) features |= feature::fog;

  auto found = entries_.find({shader, features});
  if (found == entries_.end())
    found =
        entries_.emplace(std::pair(shader, features), Entry{compile_scene_program(shader, features)}).first;
  const Program& program = found->second.program;
  program.use();
  if (std::exchange(found->second.frame, frame_) == frame_) return program;
  set_frame(program);
  if (shows_ground || shader == Shader::sky) set_ground(program, shader == Shader::mesh_shadow);
  return program;
}

void ScenePrograms::cover_picture() const {
  glBindVertexArray(no_attributes_.name());
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

void ScenePrograms::set_frame(const Program& program) const {
  const Viewpoint& view = *view_;
  const Ground& ground = list_->ground;
  const Vec2 middle = view.size.extent() / 2 / view.focal_length;
  program.set("to_clip", clip_transform(view));
  program.set("target", view.camera.target);
  program.set("eye", -view.forward * view.camera.distance);
  program.set("corner_ray", view.forward - view.right * middle.x + view.up * middle.y);
  program.set("ray_per_column", view.right / view.focal_length);
  program.set("ray_per_row", -view.up / view.focal_length);
  program.set("to_sun", view.to_sun);
  program.set("halfway", view.halfway);
  program.set("shadow_slant", view.shadow_slant);
  program.set("height_coding", Vec2{lowest_body_height, view.height_scale} / 255);

  const float unreachable = view.camera.distance * 1e6F;
  program.set("low_edge",
              ground.area.empty() ? Vec2{unreachable, unreachable} : ground.area.low - view.camera.target);
  const Vec2 extent = max(ground.area.size(), {1e-12F, 1e-12F});
  program.set("picture_per_unit", Vec2{1 / extent.x, 1 / extent.y});
  if (!view.has_hills) return;
  const Vec2 corners = ground.hills->size().extent();
  const Vec2 step = ground.hills->steepest_step();
  program.set("hill_corners", corners);
  program.set("hill_texels",
              glm::vec4(1 - 1 / corners.x, 1 - 1 / corners.y, 0.5F / corners.x, 0.5F / corners.y));
  program.set("layer_spacing", max(step.x, step.y) / 2 + view.camera.distance / 500);
}

void ScenePrograms::set_ground(const Program& program, bool in_shadow) const {
  const DrawList& list = *list_;
  const Vec2 target = view_->camera.target;
  program.set("high_edge", list.ground.area.high - target);
  const glm::vec3 lit_color = list.ground.picture ? glm::vec3(1) : fractions_of(list.ground.color);
  program.set("ground_color", lit_color * (in_shadow ? shadow_brightness : 1));
  program.set("sky_top", list.sky.top);
  program.set("sky_per_row",
              (fractions_of(list.sky.bottom) - fractions_of(list.sky.top)) / view_->size.extent().y);
  program.set("stored_height", in_shadow ? shadow_height / 255.F : 0);

  // As the camera draws back, the fine squares fade and the coarse ones take their place.
  const float octave = std::log2(view_->camera.distance / squares_to_the_eye) / 2;
  const float period = 2 * std::exp2(2 * std::floor(octave) + 1);
  const float coarse = octave - std::floor(octave);
  program.set("pattern_frequency", 1 / period);
  program.set("pattern_shift", Vec2{std::fmod(target.x / period, 4.F), std::fmod(target.y / period, 4.F)});
  program.set("pattern_contrast", Vec2{1 - coarse, coarse} * pattern_contrast);
}

}  // namespace muster::rendering
