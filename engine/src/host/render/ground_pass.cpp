#include "host/render/ground_pass.hpp"

namespace muster::rendering {

void GroundPass::draw(const Viewpoint& view, ScenePrograms& programs) {
  if (view.has_hills) {
    const PixelSize corners = view.ground->hills->size();
    glBindVertexArray(layout_.name());
    if (std::exchange(corners_, corners) != corners) {
      std::vector<std::uint32_t> indices;
      const auto width = static_cast<std::uint32_t>(corners.width);
      for (std::uint32_t first = 0; first + width < view.ground->hills->heights().size(); ++first) {
        if (first % width + 1 < width)
          indices.insert(indices.end(),
                         {first, first + width, first + 1, first + 1, first + width, first + width + 1});
      }
      fill_buffer<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, indices_, indices, GL_STATIC_DRAW);
    }
    programs.use(Shader::ground);
    glDrawElements(GL_TRIANGLES, 6 * (corners.width - 1) * (corners.height - 1), GL_UNSIGNED_INT, nullptr);
  }
  programs.use(view.has_hills ? Shader::sky : Shader::ground);
  glDepthMask(GL_FALSE);
  programs.cover_picture();
  glDepthMask(GL_TRUE);
}

}  // namespace muster::rendering
