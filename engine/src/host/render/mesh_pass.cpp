#include "host/render/mesh_pass.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/geometric.hpp>

namespace muster::rendering {
namespace {

constexpr float shadow_bias_texels = 1.5F;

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

// A shadow can do with the next level, though not with the coarsest.
std::size_t level_for_shadow(const MeshBatch& batch) {
  return batch.level + (batch.level + 2 < batch.model->levels().size() ? 1 : 0);
}

}  // namespace

void MeshPass::add_crowds(const CrowdSorter& sorted) {
  for (const MeshBatch& batch : sorted.mesh_batches()) draws_.push_back({batch, Kind::crowd});
  fill_buffer(GL_ARRAY_BUFFER, buffer_of(Kind::crowd), sorted.mesh_instances(), GL_STREAM_DRAW);
}

void MeshPass::add_pieces(const PieceSorter& pieces) {
  for (const MeshBatch& batch : pieces.batches()) draws_.push_back({batch, Kind::piece});
  fill_buffer(GL_ARRAY_BUFFER, buffer_of(Kind::piece), pieces.placements(), GL_STREAM_DRAW);
}

void MeshPass::add_props(std::span<const Prop> props, const Viewpoint& view, const Quality& quality) {
  props_.clear();
  for (const Prop& prop : props) {
    const float extent = extent_of(prop.model) * max(prop.scale.x, max(prop.scale.y, prop.scale.z));
    const float size = view.focal_length * extent / max(glm::distance(prop.at, view.camera.eye()), extent);
    const std::size_t level =
        level_for(prop.model, size, size * quality.triangles_per_pixel, quality.tolerance());
    draws_.push_back({{&prop.model, level, props_.size(), 1}, Kind::prop});
    props_.push_back({.instance = {{{prop.at.x, prop.at.z}, prop.facing, prop.color, prop.animation},
                                   prop.model.clips(),
                                   true},
                      .scale_and_lift = {prop.scale, prop.at.y}});
  }
  fill_buffer<Placement>(GL_ARRAY_BUFFER, buffer_of(Kind::prop), props_, GL_STREAM_DRAW);
}

void MeshPass::draw(const Viewpoint& view, const Quality& quality, const Target& target) {
  const bool mapped = quality.shadow_map_size > 0 && !draws_.empty();
  const glm::mat4 to_shadow_map = mapped ? shadow_map_transform(view, quality.shadow_map_size) : glm::mat4(1);
  if (mapped) draw_shadow_map(to_shadow_map, quality.shadow_map_size);

  target.bind();
  draw_all(Shader::mesh, mapped ? feature::shadow_map : 0U, [&](const Program& program) {
    if (!mapped) return;
    program.set("to_shadow_map", to_shadow_map);
    program.set("shadow_bias", 2 * shadow_map_reach(view) / static_cast<float>(quality.shadow_map_size) *
                                   shadow_bias_texels);
  });

  // Shadows on the ground are the meshes themselves, flattened: they are sharp at any scale, and cheap.
  glDepthFunc(GL_LESS);
  draw_all(Shader::mesh_shadow, 0, [](const Program& /*program*/) {});
  draws_.clear();
}

void MeshPass::draw_alone(const Model& model, const Instance& instance, const glm::mat4& to_clip) {
  const std::array alone{MeshInstance(instance, model.clips(), true)};
  fill_buffer<MeshInstance>(GL_ARRAY_BUFFER, buffer_of(Kind::crowd), alone, GL_STREAM_DRAW);
  draws_ = {{{&model, 0, 0, 1}, Kind::crowd}};
  draw_all(Shader::mesh, 0, [&](const Program& program) {
    program.set("to_clip", to_clip);
    program.set("height_coding", Vec2{1, 0});
    program.set("airborne", 1.F);
  });
  draws_.clear();
}

void MeshPass::draw_all(Shader shader, unsigned features, FunctionRef<void(const Program&)> set_pass) {
  const bool is_lit = shader == Shader::mesh;
  for (const Draw& draw : draws_) {
    const Model& model = *draw.batch.model;
    const UploadedModel& uploaded = models_[model];
    unsigned own = features;
    if (draw.kind != Kind::crowd) own |= feature::placed;
    if (draw.kind == Kind::piece) own |= feature::clipped;
    if (draw.kind == Kind::prop && is_lit) own |= feature::large;
    if (uploaded.joint_rows) {
      own |= feature::skinned;
      const ActiveUnit active(TextureUnit::joints);
      glBindTexture(GL_TEXTURE_2D, uploaded.joint_rows->name());
    }
    const UploadedMesh& mesh = uploaded.levels[is_lit ? draw.batch.level : level_for_shadow(draw.batch)];
    glBindVertexArray(mesh.layout.name());
    feed_instances(draw);
    const float airborne = draw.kind == Kind::piece ? 1.F : 0.F;
    const float height = model.height() > 0 ? model.height() : 1;
    for (const UploadedMesh::Run& run : mesh.runs) {
      const Program& program = programs_.use(shader, own | bind_material(*run.material, is_lit));
      program.set("airborne", airborne);
      program.set("model_height", height);
      program.set("joint_count", static_cast<float>(model.clips().joints()));
      program.set("alpha_cutoff", run.material->alpha_cutoff);
      program.set("emissive", run.material->emissive);
      set_pass(program);
      if (run.material->double_sided) glDisable(GL_CULL_FACE);
      glDrawElementsInstanced(GL_TRIANGLES, run.index_count, GL_UNSIGNED_INT,
                              std::bit_cast<const void*>(run.first_index * sizeof(std::uint32_t)),
                              static_cast<GLsizei>(draw.batch.count));
      if (run.material->double_sided) glEnable(GL_CULL_FACE);
    }
  }
}

// Returns the features that it needs.
unsigned MeshPass::bind_material(const MeshMaterial& material, bool is_lit) {
  unsigned features = material.alpha_cutoff > 0 ? feature::masked : 0U;
  if (material.texture && (is_lit || features != 0)) {
    programs_.pictures().bind(material.texture->picture, TextureUnit::base, material.texture->sampling);
    features |= feature::textured;
  }
  if (material.emissive_texture && is_lit) {
    programs_.pictures().bind(material.emissive_texture->picture, TextureUnit::emissive,
                              material.emissive_texture->sampling);
    features |= feature::emissive_texture;
  }
  return features;
}

void MeshPass::feed_instances(const Draw& draw) const {
  using namespace mesh_input;
  static_assert(offsetof(Placement, instance) == 0);
  static_assert(offsetof(MeshInstance, facing) == offsetof(MeshInstance, at) + sizeof(Vec2));
  const std::size_t stride = draw.kind == Kind::crowd ? sizeof(MeshInstance) : sizeof(Placement);
  const std::size_t start = draw.batch.first * stride;
  glBindBuffer(GL_ARRAY_BUFFER, buffer_of(draw.kind).name());
  set_attribute(at_and_facing, 4, GL_FLOAT, stride, start + offsetof(MeshInstance, at));
  set_attribute(color, 4, GL_UNSIGNED_BYTE, stride, start + offsetof(MeshInstance, color));
  set_attribute(frames, 4, GL_FLOAT, stride, start + offsetof(MeshInstance, frames));
  if (draw.kind == Kind::crowd) {
    glDisableVertexAttribArray(tumble);
    glDisableVertexAttribArray(scale_and_lift);
  } else {
    set_attribute(tumble, 4, GL_FLOAT, stride, start + offsetof(Placement, tumble));
    set_attribute(scale_and_lift, 4, GL_FLOAT, stride, start + offsetof(Placement, scale_and_lift));
  }
}

void MeshPass::draw_shadow_map(const glm::mat4& to_shadow_map, int size) {
  glBindFramebuffer(GL_FRAMEBUFFER, shadow_framebuffer_.name());
  bind_texture(shadow_map_, GL_LINEAR);
  if (size != shadow_map_size_) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, size, size, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT,
                 nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_map_.name(), 0);
    const GLenum none = GL_NONE;
    glDrawBuffers(1, &none);
    glReadBuffer(none);
    shadow_map_size_ = size;
  }
  glViewport(0, 0, size, size);
  glClear(GL_DEPTH_BUFFER_BIT);
  draw_all(Shader::mesh_depth, 0, [&](const Program& program) { program.set("to_clip", to_shadow_map); });
}

}  // namespace muster::rendering
