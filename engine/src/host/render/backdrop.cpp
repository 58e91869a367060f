#include "host/render/backdrop.hpp"

#include <algorithm>

namespace muster::rendering {

bool Backdrop::update(const DrawList& list, const Viewpoint& view) {
  if (view_ == view && sky_ == list.sky && ground_ == list.ground && props_ == list.props) return true;
  ready_ = false;
  view_ = view;
  sky_ = list.sky;
  ground_ = list.ground;
  props_ = list.props;
  return false;
}

void Backdrop::capture(const Target& target) {
  canvas_.resize(target.size());
  target.read(canvas_.row(0), canvas_.stride());
  ready_ = true;
}

void SkyPass::draw(Sky sky, const Target& target) {
  if (sky.top == sky.bottom) {
    const glm::vec4 color = glm::vec4(sky.top.r, sky.top.g, sky.top.b, 0) / 255.F;
    target.bind();
    glClearBufferfv(GL_COLOR, 0, &color.x);
    return;
  }
  if (sky != sky_ || canvas_.size() != target.size()) paint(sky, target.size());
  target.write(canvas_.row(0), canvas_.stride());
}

void SkyPass::paint(Sky sky, PixelSize size) {
  sky_ = sky;
  canvas_.resize(size);
  for (int y = 0; y < size.height; ++y) {
    const Color color = lerp(sky.top, sky.bottom, (static_cast<float>(y) + 0.5F) / size.extent().y);
    std::fill_n(canvas_.row(y), size.width, color.r << 16 | color.g << 8 | color.b);
  }
}

}  // namespace muster::rendering
