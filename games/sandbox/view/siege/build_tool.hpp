// What the left button does in Siege when it does not select: build, or pull down.
#pragma once

#include "muster/view/view.hpp"

#include "sandbox/sim/siege/state.hpp"

namespace sandbox {

inline std::uint32_t own_player(const Frame& frame) {
  return frame.party != nullptr ? frame.party->own_seat().value_or(0) : 0;
}

class BuildTool {
 public:
  // The first three are the kinds of building.
  enum class Kind { wall, tower, catapult, demolish, none };

  Kind kind() const { return kind_; }

  // Choosing the present one puts it away.
  void choose(Kind kind) { *this = BuildTool(kind == kind_ ? Kind::none : kind); }
  BuildTool() = default;

  // `input` lacks what the interface has taken. `ground` is under the mouse.
  void control(const Frame& frame, const Input& input, std::optional<Vec2> ground);

  // What would be built or pulled down if the button were let go.
  std::span<const Building> planned() const { return planned_; }
  std::int64_t cost() const;

 private:
  explicit BuildTool(Kind kind) : kind_(kind) {}

  Kind kind_ = Kind::none;
  std::optional<Vec2> pressed_at_;
  std::vector<Building> planned_;
};

}  // namespace sandbox
