// Everything in one picture, as plain data. A view fills it, and a Renderer draws it.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

#include "muster/core/math.hpp"
#include "muster/draw/camera.hpp"
#include "muster/draw/color.hpp"
#include "muster/draw/ground.hpp"
#include "muster/draw/image.hpp"
#include "muster/draw/model.hpp"
#include "muster/draw/overlay.hpp"
#include "muster/draw/sprite_2d.hpp"

namespace muster {

/// One member of a crowd, standing on the ground.
struct Instance {
  Vec2 at{};
  Vec2 facing{0, 1};  ///< where the model's +z points; of any length
  Color color{};      ///< its opacity is ignored
  ClipPlayback animation{};
};

/// Many copies of one model.
struct Crowd {
  Model model;
  std::span<const Instance> instances;
};

/// An instance with any position, rotation and scale, such as debris or an arrow. It is always drawn as a
/// mesh, and the ground hides any part below it.
struct Piece {
  glm::vec3 at{0};             ///< where the model's origin is
  glm::quat turn{1, 0, 0, 0};  ///< about that origin; of any length
  glm::vec3 scale{1};          ///< along the model's own axes; it is not drawn unless all three are above 0
  Color color{};               ///< its opacity is ignored
  ClipPlayback animation{};
};

/// Many pieces of one model.
struct Pieces {
  Model model;
  std::span<const Piece> pieces;
};

/// A piece of scenery, such as a wall. It is always a mesh, and costs a draw call.
struct Prop {
  Model model;
  glm::vec3 at{0};
  glm::vec3 scale{1};  ///< along the model's own axes; above 0
  Vec2 facing{0, 1};
  Color color = Color::hex(0xffffff);
  ClipPlayback animation{};

  friend bool operator==(const Prop&, const Prop&) = default;
};

/// What shows wherever the ground does not: a gradient down the picture.
struct Sky {
  Color top = Color::hex(0x16202f);
  Color bottom = Color::hex(0x2c3b4e);

  friend bool operator==(const Sky&, const Sky&) = default;
};

/// A health bar. It faces the viewer, and lies over the whole scene.
struct WorldBar {
  glm::vec3 at{0};  ///< its middle
  float width = 1;  ///< in the world; it is never under 4 pixels
  float fill = 1;   ///< from 0 to 1
  Color color{};    ///< its opacity is ignored
};

/// A mark that lies on the ground, under all that stands there: a disc, a ring or a picture.
struct GroundDecal {
  Vec2 at{};
  float radius = 1;
  Color color = Color::hex(0xffffff);
  float ring_width = 0;              ///< inward from its edge, and at least a pixel; at 0 it is filled
  const Picture* picture = nullptr;  ///< fills the square around it, tinted; must last until it is drawn
  Vec2 facing{0, -1};                ///< where the top of the picture points; of any length
};

/// A part of a picture that stands in the scene and faces the viewer. Texels that are under half opaque are
/// holes, and it casts no shadow.
struct Sprite3D {
  const Picture* picture = nullptr;  ///< must last until the sprite has been drawn
  Box from_texels;                   ///< with `low.x` and `high.x` swapped, it is mirrored
  glm::vec3 at{0};                   ///< the middle of its lower edge
  Vec2 size{1, 1};
  Color tint = Color::hex(0xffffff);
};

/// A soft, round, translucent spot in the air. Later ones lie over earlier ones.
struct Particle3D {
  glm::vec3 at{0};
  float radius = 1;
  Color color{};
};

/// Everything to draw in one frame. Keep one, and clear and refill it for each frame: then it allocates only
/// when it grows. Frames are cheapest while the camera, sky, sun, ground and props stay exactly the same.
class DrawList {
 public:
  Camera camera;
  Sky sky;
  glm::vec3 to_sun{-0.45F, 0.8F, 0.4F};  ///< of any length, with y above 0
  Ground ground;
  std::vector<Prop> props;
  std::vector<GroundDecal> decals;  ///< later ones lie over earlier ones
  std::vector<Sprite3D> sprites_3d;
  std::vector<Particle3D> particles;
  std::vector<WorldBar> bars;
  bool only_meshes = false;       ///< whether crowds are meshes at any size, whatever the detail
  std::vector<Sprite2D> sprites;  ///< between the sky and the overlay; only for a list with no scene
  Overlay overlay;
  Fit fit;  ///< in a list with no scene, tells the inspector where positions were drawn

  DrawList() = default;
  DrawList(DrawList&&) = default;
  DrawList& operator=(DrawList&&) = default;

  /// Adds `count` instances for the caller to overwrite, from any threads. They stay valid until `clear`.
  /// Distant piles look steadiest when each instance keeps its place in the span from frame to frame.
  std::span<Instance> add_crowd(const Model& model, std::size_t count);

  /// Adds `count` pieces for the caller to overwrite. They stay valid until `clear`.
  std::span<Piece> add_pieces(const Model& model, std::size_t count);

  /// What has been added, for a renderer.
  std::span<const Crowd> crowds() const { return crowds_; }
  std::span<const Pieces> pieces() const { return pieces_; }

  /// Whether there is ground, or anything that has a place in 3D. If not, the camera and the sun go unused.
  bool has_scene() const;

  /// Empties it and resets its settings, but keeps the memory.
  void clear();

 private:
  std::vector<Crowd> crowds_;
  std::vector<std::vector<Instance>> storage_;  // one for each crowd that there has been
  std::vector<Pieces> pieces_;
  std::vector<std::vector<Piece>> piece_storage_;
};

/// How much of a crowd is drawn as meshes, and how well. Only `automatic` depends on the clock.
enum class Detail {
  automatic,  // `medium` for the first frame, then as much as the time that drawing takes allows
  low,        // meshes only for what is large on screen; shadows fall only on the ground
  medium,     // meshes wherever their shape can be made out; all shadows; smooth edges
  full,       // the same, with every instance a mesh
};

/// How Renderer::draw drew the crowds' instances. The four numbers add up to all of them.
struct FrameStats {
  std::size_t meshes = 0;
  std::size_t impostors = 0;
  std::size_t dots = 0;    ///< too small for more, or buried in a pile
  std::size_t culled = 0;  ///< out of view

  friend bool operator==(const FrameStats&, const FrameStats&) = default;
};

}  // namespace muster
