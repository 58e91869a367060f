#include "host/render/crowd_layer_pass.hpp"

namespace muster::rendering {

void CrowdLayerPass::draw(const Canvas& layer, ScenePrograms& programs) {
  Slot& slot = slots_[turn_++ % slots_.size()];
  const auto [width, height] = layer.size();
  {
    const ActiveUnit active(TextureUnit::base);
    bind_texture(slot.texture, GL_NEAREST);
    if (std::exchange(slot.size, layer.size()) != layer.size())
      glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, layer.stride());
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, layer.row(0));
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
  }
  programs.use(Shader::crowd_layer);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_SRC_ALPHA);
  glDepthMask(GL_FALSE);
  programs.cover_picture();
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
}

}  // namespace muster::rendering
