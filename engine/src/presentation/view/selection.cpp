#include "muster/view/selection.hpp"

namespace muster {

void Selection::select(std::vector<Entity> entities) {
  std::ranges::sort(entities);
  entities.erase(std::ranges::unique(entities).begin(), entities.end());
  entities_ = std::move(entities);
}

void Selection::update(const Input& input, const World& world, FunctionRef<void(Offer)> list) {
  if (input.pressed(Button::left)) drag_ = {input.mouse, input.mouse};
  if (drag_ && Box{{}, input.size.extent()}.contains(input.mouse)) drag_->high = input.mouse;
  if (drag_ && !input.held(Button::left)) finish_drag(input.held(Key::shift), list);

  for (std::size_t digit = 0; digit < groups_.size(); ++digit) {
    if (!input.pressed(static_cast<Key>(static_cast<std::size_t>(Key::digit0) + digit))) continue;
    if (input.held(Key::control)) {
      groups_[digit] = entities_;
      continue;
    }
    if (!input.held(Key::shift)) entities_.clear();
    entities_.insert(entities_.end(), groups_[digit].begin(), groups_[digit].end());
    select(std::move(entities_));
  }
  std::erase_if(entities_, [&](Entity entity) { return !world.alive(entity); });
}

void Selection::finish_drag(bool adds, FunctionRef<void(Offer)> list) {
  constexpr float least_drag = 5;
  constexpr float click_reach = 16;
  const Box dragged = box();
  drag_.reset();
  if (!adds) entities_.clear();
  const bool is_click = length(dragged.size()) < least_drag;
  std::pair nearest(click_reach * click_reach, Entity{});
  list([&](Entity entity, Vec2 pixel) {
    if (is_click) nearest = std::min(nearest, {distance_squared(pixel, dragged.centre()), entity});
    if (!is_click && dragged.contains(pixel)) entities_.push_back(entity);
  });
  if (nearest.second) entities_.push_back(nearest.second);
  select(std::move(entities_));
}

void Selection::draw(Overlay& overlay, Color color) const {
  if (!drag_) return;
  const auto [low, high] = box();
  overlay.add_rectangle({low, high}, color.with_alpha(40));
  const std::array corners{low, Vec2{high.x, low.y}, high, Vec2{low.x, high.y}};
  for (std::size_t corner = 0; corner < corners.size(); ++corner)
    overlay.add_line(corners[corner], corners[(corner + 1) % corners.size()], 1.5F, color);
}

}  // namespace muster
