#include "forest/view/field/scenery.hpp"

#include "forest/sim/bases.hpp"
#include "forest/view/field/ground.hpp"

namespace forest {
namespace {

constexpr Color bark = Color::hex(0x6b4a2e);
constexpr float forest_depth = 42;

Model model_of(const Rig& rig, std::initializer_list<int> sides_of_levels) {
  std::vector<Mesh> levels;
  for (const int sides : sides_of_levels) levels.push_back(figure_mesh(rig, bark, sides));
  return Model(std::move(levels));
}

Model pine(float size) {
  return model_of(
      {{{Shape::rod, glm::vec3(0, 0.5F, 0) * size, glm::vec3(0.6F, 1, 0.6F) * size, bark},
        {Shape::cone, glm::vec3(0, 2.2F, 0) * size, glm::vec3(3.4F, 2.6F, 3.4F) * size, team_paint},
        {Shape::cone, glm::vec3(0, 3.5F, 0) * size, glm::vec3(2.5F, 2.2F, 2.5F) * size, team_paint},
        {Shape::cone, glm::vec3(0, 4.6F, 0) * size, glm::vec3(1.6F, 1.8F, 1.6F) * size, team_paint}}},
      {8, 6});
}

Model broadleaf() {
  return model_of({{{Shape::rod, {0, 1, 0}, {0.6F, 2, 0.6F}, bark},
                    {Shape::ball, {0, 3, 0}, {3.5F, 2.9F, 3.5F}, team_paint},
                    {Shape::ball, {1, 2.4F, 0.7F}, {2.2F, 1.8F, 2.2F}, team_paint}}},
                  {8, 5});
}

}  // namespace

Rig base_rig() {
  return {{{Shape::cone, {0, 1.5F, 0}, {5, 3, 5}, bark},
           {Shape::rod, {0, 2.6F, 0}, {2.7F, 5.2F, 2.7F}, bark},
           {Shape::ball, {0, 1, 1.5F}, {1.5F, 2.6F, 1}, Color::hex(0xffd84d)},
           {Shape::ball, {0, 6.6F, 0}, {6.2F, 4, 6.2F}, team_paint},
           {Shape::ball, {2.4F, 5.4F, 0.6F}, {3.6F, 2.6F, 3.6F}, team_paint},
           {Shape::ball, {-2.4F, 5.6F, -0.4F}, {3.8F, 2.8F, 3.8F}, team_paint},
           {Shape::ball, {0.3F, 8.4F, 0}, {3.2F, 2.2F, 3.2F}, team_paint}}};
}

Vec2 base_place(const FieldLayout& layout, std::uint32_t team) {
  constexpr float behind_base_point = 1.6F;
  return (team == 0 ? layout.road().front() : layout.road().back()) -
         Vec2{0, forward_of(team) * behind_base_point};
}

Scenery::Scenery(const FieldLayout& layout)
    : layout_(&layout),
      ground_{.area = layout.play_area().grown(forest_depth)},
      plant_batches_{{pine(1), {}}, {pine(0.72F), {}}, {broadleaf(), {}}},
      base_(model_of(base_rig(), {12})),
      stump_(Mesh{}.append(cone_mesh(2.4F, 1.4F, 1.3F, 10), glm::vec3(0), bark)),
      flag_(model_of({{{Shape::rod, {0, 0.2F, 0}, {1.6F, 0.4F, 1.6F}, Color::hex(0x8d97a3)},
                       {Shape::rod, {0, 2.8F, 0}, {0.22F, 5.6F, 0.22F}, bark},
                       {Shape::box, {0, 4.7F, 1.3F}, {0.12F, 1.7F, 2.5F}, team_paint}}},
                     {8})) {
  ground_.picture = Picture(paint_ground(layout, ground_.area));
  plant_forest();
  scatter_undergrowth();
  pile_rocks();
}

void Scenery::plant_forest() {
  constexpr std::array greens{0x2f7a3c, 0x3c8f45, 0x276b3d, 0x569e3e, 0x7fb23f};
  constexpr float clearance = 4.5F;  // enough that no crown hides a unit or a cell
  constexpr float area_per_tree = 24;
  constexpr float most_trees = 3000;
  const Box wood = ground_.area.grown(-8);
  Random random(7, 0, 0, 0);
  for (auto tries = static_cast<int>(min(wood.size().x * wood.size().y / area_per_tree, most_trees));
       tries > 0; --tries) {
    const Vec2 at = random.inside(wood);
    // A large wave forms up behind its base.
    const Box ends =
        Box::around(layout_->play_area().centre(), {0, layout_->road().back().y - layout_->road().front().y});
    const float behind = at.y < ends.low.y ? min(ends.low.y - at.y, muster_depth)
                                           : -clamp(at.y - ends.high.y, 0, muster_depth);
    const float off_road =
        min(layout_->distance_to_road(at + Vec2{0, behind}) - layout_->road_half_width() - clearance,
            7 * (layout_->distance_to(Obstacle::Kind::water, at) - 1.5F));
    const auto covers = [&](Box box) { return !box.empty() && box.grown(clearance).contains(at); };
    if (random.fraction() * 7 > off_road || covers(layout_->army_start_area()) ||
        std::ranges::any_of(layout_->grids(), covers))
      continue;
    const Color green = Color::hex(greens[random.below(greens.size())]);
    plant_batches_[random.below(static_cast<std::uint32_t>(plant_batches_.size()))].plants.push_back(
        {.at = at, .color = green});
  }
}

void Scenery::scatter_undergrowth() {
  constexpr std::array petals{0xfff3b0, 0xffffff, 0xffb3d1};
  constexpr Color grass = Color::hex(0x7cbf50);
  PlantBatch pebbles{model_of({{{Shape::ball, {0, 0.08F, 0}, {0.42F, 0.16F, 0.42F}, team_paint}}}, {6}), {}};
  PlantBatch flowers{model_of({{{Shape::cone, {0, 0.3F, 0}, {0.7F, 0.6F, 0.7F}, grass},
                                {Shape::ball, {0, 0.6F, 0}, {0.36F, 0.22F, 0.36F}, team_paint}}},
                              {6}),
                     {}};
  const Box area = layout_->play_area().grown(8);
  Random random(8, 0, 0, 0);
  for (int tries = 0; tries < 900; ++tries) {
    const Vec2 at = random.inside(area);
    const float off_road = layout_->distance_to_road(at) - layout_->road_half_width();
    if (std::ranges::any_of(layout_->grids(), [&](Box grid) { return grid.grown(1).contains(at); })) continue;
    if (layout_->distance_to(Obstacle::Kind::water, at) < 0.5F) continue;
    if (off_road < -0.5F) pebbles.plants.push_back({.at = at, .color = Color::hex(0xbfb194)});
    if (off_road > 1 && off_road < 9)
      flowers.plants.push_back({.at = at, .color = Color::hex(petals[random.below(petals.size())])});
  }
  plant_batches_.insert(plant_batches_.end(), {pebbles, flowers});
}

void Scenery::pile_rocks() {
  constexpr float area_per_rock = 1.6F;
  constexpr float most_tries = 400;
  const auto rock = [](glm::vec3 size) {
    return PlantBatch{model_of({{{Shape::ball, {0, size.y / 5, 0}, size, team_paint}}}, {5}), {}};
  };
  std::array rocks{rock({1.5F, 1.3F, 1.9F}), rock({2.8F, 3.2F, 2.4F})};
  Random random(9, 0, 0, 0);
  for (const Obstacle& obstacle : layout_->obstacles()) {
    if (obstacle.kind != Obstacle::Kind::rocks) continue;
    Box box{obstacle.line.front(), obstacle.line.front()};
    for (const Vec2 point : obstacle.line) box = enclosing(box, Box{point, point}.grown(obstacle.radius));
    for (auto tries = static_cast<int>(min(3 * box.size().x * box.size().y / area_per_rock, most_tries));
         tries > 0; --tries) {
      const Vec2 at = random.inside(box);
      const float inside = obstacle.radius - distance_to_line(obstacle.line, at);
      const Color grey = lerp(Color::hex(0x7d8790), Color::hex(0xaab2b5), random.fraction());
      if (inside > 0.4F) rocks[inside > 1.3F ? 1 : 0].plants.push_back({at, random.direction(), grey});
    }
  }
  plant_batches_.insert(plant_batches_.end(), rocks.begin(), rocks.end());
}

void Scenery::draw(const World& world, DrawList& list) const {
  list.sky = {deep_forest, deep_forest};
  list.to_sun = {-0.5F, 0.85F, -0.35F};
  list.ground = ground_;
  for (const PlantBatch& batch : plant_batches_)
    std::ranges::copy(batch.plants, list.add_crowd(batch.model, batch.plants.size()).begin());

  for (std::uint32_t team = 0; team < team_count; ++team) {
    const Vec2 at = base_place(*layout_, team);
    list.props.push_back({.model = base_health_share(world, team) > 0 ? base_ : stump_,
                          .at = {at.x, 0, at.y},
                          .facing = {0, forward_of(team)},
                          .color = team_colors[team]});
  }

  if (world.singleton<Rules>().economy.middle_gold == 0) return;
  const Side holder = world.singleton<Match>().middle;
  const auto road = layout_->road();
  const Vec2 middle = (road[(road.size() - 1) / 2] + road[road.size() / 2]) / 2;
  const Vec2 along = normalised(road[road.size() / 2] - road[road.size() / 2 - 1]);
  const Vec2 at = layout_->roads().size() > 1
                      ? layout_->play_area().centre()
                      : middle + Vec2{along.y, -along.x} * (layout_->road_half_width() + 0.5F);
  list.props.push_back({.model = flag_,
                        .at = {at.x, 0, at.y},
                        .facing = {0, holder == Side::team_1 ? -1.F : 1.F},
                        .color = holder == Side::neither ? Color::hex(0xf2f0e6)
                                                         : team_colors[static_cast<std::size_t>(holder)]});
}

}  // namespace forest
