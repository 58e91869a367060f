// The player's camera, which can also follow the fight by itself.
#pragma once

#include "muster/draw/camera.hpp"

#include "forest/view/actions.hpp"
#include "forest/view/field/field_layout.hpp"

namespace forest {

class FieldCamera {
 public:
  FieldCamera(const FieldLayout& layout, PixelSize size);

  void update(const Input& input, const World& world);
  Camera camera() const;

  void look_at(Vec2 point);

  bool following() const { return following_; }
  void follow(bool on) { following_ = on; }

 private:
  OrbitCamera orbit_;
  Vec2 fight_;
  std::optional<float> divide_;  // the x between two ways
  bool following_ = false;
  float following_distance_ = 80;
  float closeness_ = 0;  // from the player's own view to the fight's
};

}  // namespace forest
