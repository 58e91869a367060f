// Draws `DrawList::overlay`. Triangles go in one batch until the picture that they use changes.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

#include "muster/draw/overlay.hpp"

#include "host/render/gl.hpp"
#include "host/render/overlay_shapes.hpp"
#include "host/render/picture_cache.hpp"
#include "presentation/draw/shaping.hpp"

namespace muster::rendering {

class OverlayPass {
 public:
  explicit OverlayPass(PictureCache& pictures);

  void draw(const Overlay& overlay, const Target& target);

 private:
  using Mask = detail::Mask;

  struct Slot {
    Box in_atlas;
    Vec2 offset;  // of the mask from the pen
  };

  void add(const Overlay::Rectangle& rectangle);
  void add(const Overlay::Text& text, std::string_view characters);
  void add(const Overlay::PicturePart& part);
  void add(const Overlay::Item& item, const Overlay& overlay);

  // Where the mask called `key` is. If it is new, `make` draws it.
  Slot slot_of(std::uint64_t key, FunctionRef<void(Mask&)> make);

  void flush();

  PictureCache& pictures_;
  const Image* bound_ = nullptr;
  Box view_;
  Program program_;
  Object atlas_{ObjectKind::texture};
  Object layout_{ObjectKind::vertex_array};
  Object buffer_{ObjectKind::buffer};
  OverlayShapes shapes_;
  std::vector<std::pair<float, std::size_t>> order_;  // keys, and indices of items
  std::unordered_map<std::uint64_t, Slot> slots_;
  Mask mask_;

  // The atlas fills in shelves, from left to right.
  int shelf_top_ = 0;
  int shelf_bottom_ = 0;
  int shelf_used_ = 0;
};

}  // namespace muster::rendering
