// Siege's hills under the fog of war, with the stains of the fight, and the minimap's picture of it.
#pragma once

#include "muster/draw/draw_list.hpp"
#include "muster/navigation/fog_of_war.hpp"

#include "sandbox/sim/siege/state.hpp"
#include "sandbox/view/wall_model.hpp"

namespace sandbox {

// Whether the defenders see that place now. The fog lifts when the siege is over.
class DefendersSight {
 public:
  explicit DefendersSight(const World& world)
      : fog_(world.find_singleton<FogOfWar>()), sees_all_(world.singleton<Siege>().is_over()) {}

  bool operator()(GridCell cell) const {
    return sees_all_ || (fog_ != nullptr && fog_->is_visible(defenders, cell));
  }
  bool operator()(Vec2 at) const {
    return (*this)(GridCell{static_cast<std::int32_t>(clamp(at.x, 0, 1e6F)),
                            static_cast<std::int32_t>(clamp(at.y, 0, 1e6F))});
  }

 private:
  const FogOfWar* fog_;
  bool sees_all_;
};

class Land {
 public:
  Land();

  void stain(Vec2 at);

  const Ground& ground() const { return ground_; }

  // It paints its pictures anew a few times a second.
  void draw(const World& world, DrawList& list);

  // After `draw`.
  const Picture& minimap() const { return minimap_.value(); }

 private:
  static constexpr std::int32_t cells_a_texel = 2;
  static constexpr std::int32_t side = siege_map_side / cells_a_texel;

  static std::size_t texel_at(Vec2 at);
  Image paint_ground() const;
  static Image paint_fog(const World& world);
  void paint_minimap(const World& world);

  WallModel rocks_{3};
  std::vector<std::uint8_t> stains_ = std::vector<std::uint8_t>(std::size_t{side} * side);
  Image grass_;
  Ground ground_;
  std::optional<Picture> minimap_;
  std::uint64_t painted_at_ = 0;
};

}  // namespace sandbox
