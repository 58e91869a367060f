// The programs of a 3D scene. Each is compiled when it is first used, and gets the frame's camera, sun and
// ground.
#pragma once

#include <map>
#include <optional>

#include "host/raster/viewpoint.hpp"
#include "host/render/gl.hpp"
#include "host/render/picture_cache.hpp"

namespace muster::rendering {

enum class Shader { mesh, mesh_depth, mesh_shadow, ground, sky, decal, sprite, particle, bar, crowd_layer };

// Each is an option of the shaders, by its name in capitals.
namespace feature {
enum : unsigned {
  skinned = 1U << 0,
  placed = 1U << 1,  // a prop or a piece, which can be scaled and turned freely
  textured = 1U << 2,
  masked = 1U << 3,
  emissive_texture = 1U << 4,
  clipped = 1U << 5,  // cut off at the ground
  shadow_map = 1U << 6,
  large = 1U << 7,  // a prop, whose triangles may be too large to take fog from their corners
  // These follow from the frame's ground.
  picture = 1U << 8,
  hills = 1U << 9,
  fog = 1U << 10,
};
}  // namespace feature

class ScenePrograms {
 public:
  explicit ScenePrograms(PictureCache& pictures) : pictures_(pictures) {}

  // Binds the ground's textures. Both must last until the frame is drawn.
  void start_frame(const DrawList& list, const Viewpoint& view);

  const Program& use(Shader shader, unsigned features = 0);

  PictureCache& pictures() { return pictures_; }

  // Draws one triangle that covers the picture, with the program in use.
  void cover_picture() const;

 private:
  struct Entry {
    Program program;
    std::uint64_t frame = 0;  // for which its uniforms are set
  };

  void bind_hills(const Ground& ground);
  void set_frame(const Program& program) const;
  void set_ground(const Program& program, bool in_shadow) const;

  PictureCache& pictures_;
  std::map<std::pair<Shader, unsigned>, Entry> entries_;
  const DrawList* list_ = nullptr;
  const Viewpoint* view_ = nullptr;
  std::uint64_t frame_ = 0;
  Object no_attributes_{ObjectKind::vertex_array};
  Object hill_texture_{ObjectKind::texture};
  Ground uploaded_hills_;
};

}  // namespace muster::rendering
