#include "host/render/scene_pass.hpp"

#include <algorithm>
#include <cmath>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/geometric.hpp>

namespace muster::rendering {
namespace {

enum Attribute : GLuint { position, normal, paint, at_and_facing, color, tumble, scale_and_lift };

// Nothing stands below the ground, so it lies behind everything, with its shadows just before it.
constexpr double ground_depth = 0.999999;
constexpr double shadow_depth = 0.99999;

constexpr float pattern_contrast = 0.035F;
constexpr float squares_to_the_eye = 64;  // at most, of the fine pattern
constexpr float least_extent = 1e-12F;
constexpr float shadow_bias_texels = 1.5F;

// From the world, measured from the camera's target, to a Target's clip space.
glm::mat4 clip_transform(const Viewpoint& view) {
  Camera centred = view.camera;
  centred.target = {};
  return glm::scale(glm::mat4(1), {1, -1, 1}) * centred.view_projection(view.size);
}

// Half the width of the world that the shadow map covers. It changes in steps, so that shadows stay still.
float shadow_map_reach(const Viewpoint& view) {
  const float wanted = view.camera.distance * length(view.size.extent()) / view.focal_length * 0.7F;
  return std::exp2(std::ceil(std::log2(wanted) * 2) / 2);
}

glm::mat4 shadow_map_transform(const Viewpoint& view, int size) {
  const float reach = shadow_map_reach(view);
  const glm::vec3 any_other = std::abs(view.to_sun.x) < 0.5F ? glm::vec3(1, 0, 0) : glm::vec3(0, 0, 1);
  const glm::mat4 from_sun = glm::lookAt(glm::vec3(0), -view.to_sun, any_other);

  // Keeps the texels fixed to the world while the camera pans.
  const glm::dvec4 target =
      glm::dmat4(from_sun) * glm::dvec4(view.camera.target.x, 0, view.camera.target.y, 1);
  const double texel = 2 * static_cast<double>(reach) / size;
  const glm::vec3 shift(std::fmod(target.x, texel), std::fmod(target.y, texel), 0);
  return glm::ortho(-reach, reach, reach, -reach, -2 * reach, 2 * reach) *
         glm::translate(glm::mat4(1), shift) * from_sun;
}

void set_ground(const Program& program, const DrawList& list, const Viewpoint& view, bool in_shadow) {
  const Vec2 middle = view.size.extent() / 2 / view.focal_length;
  const Vec2 target = view.camera.target;
  const bool any = !list.ground.area.empty();
  const float unreachable = view.camera.distance * 1e6F;
  program.use();
  program.set("corner_ray", view.forward - view.right * middle.x + view.up * middle.y);
  program.set("ray_per_column", view.right / view.focal_length);
  program.set("ray_per_row", -view.up / view.focal_length);
  program.set("eye", -view.forward * view.camera.distance);
  program.set("low_edge", any ? list.ground.area.low - target : Vec2{unreachable, unreachable});
  program.set("high_edge", list.ground.area.high - target);
  const glm::vec3 lit_color = list.ground.picture ? glm::vec3(1) : fractions_of(list.ground.color);
  program.set("ground_color", lit_color * (in_shadow ? shadow_brightness : 1));
  const Vec2 extent = max(list.ground.area.size(), {least_extent, least_extent});
  program.set("picture_per_unit", Vec2{1 / extent.x, 1 / extent.y});
  program.set_sampler("picture", PictureCache::unit);
  program.set("sky_top", list.sky.top);
  program.set("sky_per_row",
              (fractions_of(list.sky.bottom) - fractions_of(list.sky.top)) / view.size.extent().y);
  program.set("stored_height", in_shadow ? shadow_height / 255.F : 0);

  // As the camera draws back, the fine squares fade and the coarse ones take their place.
  const float octave = std::log2(view.camera.distance / squares_to_the_eye) / 2;
  const float period = 2 * std::exp2(2 * std::floor(octave) + 1);
  const float coarse = octave - std::floor(octave);
  program.set("pattern_frequency", 1 / period);
  program.set("pattern_shift", Vec2{std::fmod(target.x / period, 4.F), std::fmod(target.y / period, 4.F)});
  program.set("pattern_contrast", Vec2{1 - coarse, coarse} * pattern_contrast);
}

}  // namespace

ScenePass::UploadedMesh::UploadedMesh(const Mesh& mesh)
    : index_count(static_cast<GLsizei>(mesh.indices.size())) {
  glBindVertexArray(layout.name());
  fill_buffer<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, indices, mesh.indices, GL_STATIC_DRAW);
  fill_buffer<Vertex>(GL_ARRAY_BUFFER, vertices, mesh.vertices, GL_STATIC_DRAW);
  set_attribute(position, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
  set_attribute(normal, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, normal));
  set_attribute(paint, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, paint));
  for (const Attribute each : {at_and_facing, color, tumble, scale_and_lift}) glVertexAttribDivisor(each, 1);
}

void ScenePass::draw(const DrawList& list, const CrowdSorter& sorted, const PieceSorter& pieces,
                     const Viewpoint& view, const Quality& quality, SceneLayers layers,
                     const Target& target) {
  models_.start_frame();
  draws_.clear();
  if (layers != SceneLayers::backdrop) {
    for (const MeshBatch& batch : sorted.mesh_batches()) plan(batch, crowd_buffer_);
    for (const MeshBatch& batch : pieces.batches()) plan(batch, piece_buffer_);
    fill_buffer(GL_ARRAY_BUFFER, crowd_buffer_, sorted.mesh_instances(), GL_STREAM_DRAW);
    fill_buffer(GL_ARRAY_BUFFER, piece_buffer_, pieces.placements(), GL_STREAM_DRAW);
  }
  plan_props(list, view, quality);
  if (list.ground.picture) pictures_.bind(*list.ground.picture);
  glDisable(GL_BLEND);  // an overlay that threw leaves it on
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  glFrontFace(GL_CW);  // since the picture is upside down

  const bool mapped = quality.shadow_map_size > 0 && !draws_.empty();
  const Program& program = mapped ? lit_with_shadow_map_ : lit_;
  if (mapped) {
    const glm::mat4 to_shadow_map = shadow_map_transform(view, quality.shadow_map_size);
    draw_shadow_map(to_shadow_map, view.camera.target, quality.shadow_map_size);
    const float texel = 2 * shadow_map_reach(view) / static_cast<float>(quality.shadow_map_size);
    program.use();
    program.set("to_shadow_map", to_shadow_map);
    program.set("shadow_bias", texel * shadow_bias_texels);
  }

  // Everything goes from front to back, so that each pixel is shaded about once.
  target.bind();
  glClear(GL_DEPTH_BUFFER_BIT);
  const glm::mat4 to_clip = clip_transform(view);
  program.use();
  program.set("to_sun", view.to_sun);
  program.set("halfway", view.halfway);
  program.set("height_coding", Vec2{lowest_body_height, view.height_scale} / 255);
  draw_all(program, to_clip, view.camera.target, false);
  draw_ground_shadows(list, view, to_clip);
  if (layers != SceneLayers::over_backdrop) draw_ground(list, view);

  glDisable(GL_CULL_FACE);
  glDisable(GL_DEPTH_TEST);
}

void ScenePass::plan(const MeshBatch& batch, const Object& instances) {
  const std::vector<UploadedMesh>& levels = models_[*batch.model].levels;
  const bool coarser_will_do = batch.level + 2 < levels.size();
  const float height = batch.model->height() > 0 ? batch.model->height() : 1;
  draws_.push_back({&levels[batch.level], &levels[batch.level + (coarser_will_do ? 1 : 0)], &instances,
                    batch.first, batch.count, height});
}

void ScenePass::plan_props(const DrawList& list, const Viewpoint& view, const Quality& quality) {
  props_.clear();
  for (const Prop& prop : list.props) {
    const float extent = extent_of(prop.model) * max(prop.scale.x, max(prop.scale.y, prop.scale.z));
    const float size = view.focal_length * extent / max(glm::distance(prop.at, view.camera.eye()), extent);
    const std::size_t level = level_within(prop.model, size * quality.triangles_per_pixel);
    plan({&prop.model, level, props_.size(), 1}, prop_buffer_);
    props_.push_back({.instance = {{prop.at.x, prop.at.z}, prop.facing, prop.color},
                      .scale_and_lift = {prop.scale, prop.at.y}});
  }
  fill_buffer<Placement>(GL_ARRAY_BUFFER, prop_buffer_, props_, GL_STREAM_DRAW);
}

void ScenePass::draw_all(const Program& program, const glm::mat4& to_clip, Vec2 target,
                         bool as_shadows) const {
  program.set("to_clip", to_clip);
  program.set("target", target);
  for (const Draw& draw : draws_) {
    const UploadedMesh& mesh = as_shadows ? *draw.caster : *draw.mesh;
    const bool airborne = draw.instances == &piece_buffer_;
    if (airborne) glEnable(GL_CLIP_DISTANCE0);
    program.set("airborne", airborne ? 1.F : 0.F);
    program.set("model_height", draw.model_height);
    glBindVertexArray(mesh.layout.name());
    feed_instances(draw);
    glDrawElementsInstanced(GL_TRIANGLES, mesh.index_count, GL_UNSIGNED_INT, nullptr,
                            static_cast<GLsizei>(draw.count));
    if (airborne) glDisable(GL_CLIP_DISTANCE0);
  }
}

void ScenePass::feed_instances(const Draw& draw) const {
  static_assert(offsetof(Placement, instance) == 0);
  static_assert(offsetof(Instance, facing) == offsetof(Instance, at) + sizeof(Vec2));
  const bool placed = draw.instances != &crowd_buffer_;
  const std::size_t stride = placed ? sizeof(Placement) : sizeof(Instance);
  const std::size_t start = draw.first * stride;
  glBindBuffer(GL_ARRAY_BUFFER, draw.instances->name());
  set_attribute(at_and_facing, 4, GL_FLOAT, stride, start + offsetof(Instance, at));
  set_attribute(color, 4, GL_UNSIGNED_BYTE, stride, start + offsetof(Instance, color));
  if (placed) {
    set_attribute(tumble, 4, GL_FLOAT, stride, start + offsetof(Placement, tumble));
    set_attribute(scale_and_lift, 4, GL_FLOAT, stride, start + offsetof(Placement, scale_and_lift));
  } else {
    const Placement standing;
    glDisableVertexAttribArray(tumble);
    glDisableVertexAttribArray(scale_and_lift);
    glVertexAttrib4fv(tumble, &standing.tumble.x);
    glVertexAttrib4fv(scale_and_lift, &standing.scale_and_lift.x);
  }
}

void ScenePass::draw_shadow_map(const glm::mat4& to_shadow_map, Vec2 target, int size) {
  glBindFramebuffer(GL_FRAMEBUFFER, shadow_framebuffer_.name());
  bind_texture(shadow_map_, GL_LINEAR);
  if (size != shadow_map_size_) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, size, size, 0, GL_DEPTH_COMPONENT, GL_FLOAT,
                 nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_map_.name(), 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    shadow_map_size_ = size;
  }
  glViewport(0, 0, size, size);
  glClear(GL_DEPTH_BUFFER_BIT);
  depth_only_.use();
  draw_all(depth_only_, to_shadow_map, target, true);
}

// Shadows on the ground are the meshes themselves, flattened: they are sharp at any scale, and cheap.
void ScenePass::draw_ground_shadows(const DrawList& list, const Viewpoint& view,
                                    const glm::mat4& to_clip) const {
  glm::mat4 flatten(1);
  flatten[1] = {view.shadow_slant.x, 0, view.shadow_slant.y, 0};
  const Program& shadow = list.ground.picture ? pictured_ground_shadow_ : ground_shadow_;
  set_ground(shadow, list, view, true);
  glDepthRange(shadow_depth, shadow_depth);
  draw_all(shadow, to_clip * flatten, view.camera.target, true);
  glDepthRange(0, 1);
}

void ScenePass::draw_ground(const DrawList& list, const Viewpoint& view) const {
  set_ground(list.ground.picture ? pictured_ground_ : ground_, list, view, false);
  glDepthRange(ground_depth, ground_depth);
  glDepthMask(GL_FALSE);
  glBindVertexArray(no_attributes_.name());
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glDepthMask(GL_TRUE);
  glDepthRange(0, 1);
}

}  // namespace muster::rendering
