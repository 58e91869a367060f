// Draws props, pieces and the crowds' meshes, and their shadows.
#pragma once

#include <vector>

#include "host/raster/crowd_sorter.hpp"
#include "host/raster/model_cache.hpp"
#include "host/render/piece_sorter.hpp"
#include "host/render/scene_programs.hpp"
#include "host/render/uploaded_model.hpp"

namespace muster::rendering {

class MeshPass {
 public:
  explicit MeshPass(ScenePrograms& programs) : programs_(programs) {}

  void start_frame() {
    models_.start_frame();
    draws_.clear();  // a picture that was refused may have left some
  }

  // Each adds to what the next `draw` draws.
  void add_crowds(const CrowdSorter& sorted);
  void add_pieces(const PieceSorter& pieces);
  void add_props(std::span<const Prop> props, const Viewpoint& view, const Quality& quality);

  // Into `target`, with heights for alpha.
  void draw(const Viewpoint& view, const Quality& quality, const Target& target);

  // The finest level of one member of a crowd, opaque and with no shadow, into the target that is bound.
  void draw_alone(const Model& model, const Instance& instance, const glm::mat4& to_clip);

 private:
  enum class Kind { crowd, prop, piece };

  struct Draw {
    MeshBatch batch;
    Kind kind;
  };

  // `set_pass` is called for each program before it draws.
  void draw_all(Shader shader, unsigned features, FunctionRef<void(const Program&)> set_pass);
  void feed_instances(const Draw& draw) const;
  unsigned bind_material(const MeshMaterial& material, bool is_lit);
  void draw_shadow_map(const glm::mat4& to_shadow_map, int size);

  const Object& buffer_of(Kind kind) const { return buffers_[static_cast<std::size_t>(kind)]; }

  ScenePrograms& programs_;
  std::array<Object, 3> buffers_{Object(ObjectKind::buffer), Object(ObjectKind::buffer),
                                 Object(ObjectKind::buffer)};
  Object shadow_map_{ObjectKind::texture};
  Object shadow_framebuffer_{ObjectKind::framebuffer};
  int shadow_map_size_ = 0;
  ModelCache<UploadedModel> models_;
  std::vector<Placement> props_;
  std::vector<Draw> draws_;
};

}  // namespace muster::rendering
