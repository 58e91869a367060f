// Draws the 3D part of a DrawList with OpenGL: sky, ground, props, the crowds' meshes, pieces, and their
// shadows.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "host/raster/crowd_sorter.hpp"
#include "host/raster/model_cache.hpp"
#include "host/render/gl.hpp"
#include "host/render/picture_cache.hpp"
#include "host/render/piece_sorter.hpp"

namespace muster::embedded {
std::string_view ground_shader();
std::string_view mesh_shader();
}  // namespace muster::embedded

namespace muster::rendering {

enum class SceneLayers {
  all,
  backdrop,       // the sky, the ground and the props
  over_backdrop,  // all but the sky and the bare ground, which the target already shows
};

class ScenePass {
 public:
  explicit ScenePass(PictureCache& pictures) : pictures_(pictures) {}

  // Fills `target`, with heights for alpha.
  void draw(const DrawList& list, const CrowdSorter& sorted, const PieceSorter& pieces, const Viewpoint& view,
            const Quality& quality, SceneLayers layers, const Target& target);

 private:
  struct UploadedMesh {
    explicit UploadedMesh(const Mesh& mesh);

    Object layout{ObjectKind::vertex_array};
    Object vertices{ObjectKind::buffer};
    Object indices{ObjectKind::buffer};
    GLsizei index_count;
  };

  struct UploadedModel {
    explicit UploadedModel(const Model& model) : levels(model.levels().begin(), model.levels().end()) {}

    std::vector<UploadedMesh> levels;
  };

  struct Draw {
    const UploadedMesh* mesh;
    const UploadedMesh* caster;  // of its shadow
    const Object* instances;
    std::size_t first;
    std::size_t count;
    float model_height;
  };

  void plan(const MeshBatch& batch, const Object& instances);
  void plan_props(const DrawList& list, const Viewpoint& view, const Quality& quality);
  void draw_all(const Program& program, const glm::mat4& to_clip, Vec2 target, bool as_shadows) const;
  void feed_instances(const Draw& draw) const;
  void draw_shadow_map(const glm::mat4& to_shadow_map, Vec2 target, int size);
  void draw_ground_shadows(const DrawList& list, const Viewpoint& view, const glm::mat4& to_clip) const;
  void draw_ground(const DrawList& list, const Viewpoint& view) const;

  PictureCache& pictures_;
  Program lit_{embedded::mesh_shader(), embedded::mesh_shader()};
  Program lit_with_shadow_map_{embedded::mesh_shader(), embedded::mesh_shader(), "#define SHADOW_MAP"};
  Program depth_only_{embedded::mesh_shader(), embedded::mesh_shader(), "#define DEPTH_ONLY"};
  Program ground_{embedded::ground_shader(), embedded::ground_shader()};
  Program ground_shadow_{embedded::mesh_shader(), embedded::ground_shader()};
  Program pictured_ground_{embedded::ground_shader(), embedded::ground_shader(), "#define PICTURE"};
  Program pictured_ground_shadow_{embedded::mesh_shader(), embedded::ground_shader(), "#define PICTURE"};
  Object no_attributes_{ObjectKind::vertex_array};
  Object crowd_buffer_{ObjectKind::buffer};
  Object prop_buffer_{ObjectKind::buffer};
  Object piece_buffer_{ObjectKind::buffer};
  Object shadow_map_{ObjectKind::texture};
  Object shadow_framebuffer_{ObjectKind::framebuffer};
  int shadow_map_size_ = 0;
  ModelCache<UploadedModel> models_;
  std::vector<Placement> props_;
  std::vector<Draw> draws_;
};

}  // namespace muster::rendering
