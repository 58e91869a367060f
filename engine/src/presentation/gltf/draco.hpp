// A primitive that is compressed with Draco.
#pragma once

#include "presentation/gltf/accessor.hpp"

namespace draco {
class Mesh;
}  // namespace draco

namespace muster::gltf {

inline constexpr std::string_view draco_extension = "KHR_draco_mesh_compression";

class DracoPrimitive {
 public:
  DracoPrimitive(Document& document, Json view);
  ~DracoPrimitive();

  /// Three a triangle.
  std::span<const std::uint32_t> indices() const { return indices_; }

  /// The attribute that has that id in the compressed data. `accessor` refers to the one that describes it.
  const Accessor& attribute(Json id, Json accessor);

 private:
  struct Attribute {
    Attribute(std::vector<float> decoded, int components, std::size_t index)
        : numbers(std::move(decoded)), accessor(numbers, components, index) {}

    std::vector<float> numbers;
    Accessor accessor;
  };

  Document& document_;
  std::unique_ptr<draco::Mesh> mesh_;
  std::vector<std::uint32_t> indices_;
  std::map<std::size_t, Attribute> attributes_;
};

}  // namespace muster::gltf
