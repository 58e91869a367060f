// Explore: an adventure over Tiled maps, seen from above.
#pragma once

#include "muster/scene/scene.hpp"

#include "explore/sim/populate.hpp"

namespace explore {

class ExploreScene : public Scene {
 public:
  void declare_settings(Form& form) override;
  void add_systems(Schedule& schedule) const override;
  void add_commands(CommandTable& table) const override;
  void populate(World& world, Random random) const override;
  void dump(const World& world, JsonWriter& json) const override;
  Refusal check(const World& world) const override;
  Refusal check_edit(const World& world, Entity edited) const override;
  std::vector<std::string_view> revisions() const override;
  void complete(World& world, std::size_t revision) const override;

  const std::optional<std::string>& map_file() const { return map_file_; }

  /// The maps that the settings name, read on first use. Throws InputError.
  const Terrain& terrain() const;

  std::string_view view_table() const override { return "camera"; }
  float zoom() const { return zoom_; }

  static constexpr float least_zoom = 0.25F;
  static constexpr float most_zoom = 8;

 private:
  std::optional<std::string> map_file_;
  std::optional<Vec2> blank_;
  PlayerSettings player_;
  float zoom_ = 1;
  mutable std::optional<Terrain> terrain_;
};

}  // namespace explore
