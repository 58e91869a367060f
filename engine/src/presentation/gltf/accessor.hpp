// Reads the arrays of a glTF file, with every bound checked.
#pragma once

#include <cstdint>
#include <vector>

#include <glm/mat4x4.hpp>

#include "presentation/gltf/document.hpp"

namespace muster::gltf {

/// It decodes only what is asked for, since many primitives may share one large array.
class Accessor {
 public:
  Accessor(Document& document, std::size_t index);

  /// Over floats that have been decompressed, and that outlive it.
  Accessor(std::span<const float> numbers, int components, std::size_t index);

  std::size_t size() const { return size_; }
  int components() const { return components_; }
  bool holds_indices() const;

  /// Four components from `first` on, which are finite. Those that it lacks are 0.
  glm::dvec4 get(std::size_t element, int first = 0) const;

  glm::dmat4 matrix(std::size_t element) const {
    return {get(element, 0), get(element, 4), get(element, 8), get(element, 12)};
  }

 private:
  void read_sparse(Document& document, Json sparse);
  [[noreturn]] void fail(std::string_view problem) const;

  /// The part of a view from `offset`, which must have room for the elements.
  std::string_view elements_in(std::string_view view, Json offset, std::size_t count, std::size_t size,
                               std::size_t stride) const;

  std::size_t index_;
  std::size_t size_ = 0;
  int components_ = 0;
  std::size_t type_ = 0;
  bool normalised_ = false;
  std::size_t element_bytes_ = 0;
  std::size_t stride_ = 0;
  std::string_view dense_;               // empty when all are 0
  std::vector<std::uint32_t> replaced_;  // rising
  std::string_view replacements_;
};

/// Checks each accessor once.
class Accessors {
 public:
  explicit Accessors(Document& document) : document_(document) {}

  /// The one that `reference` names, which must have at least so many components.
  const Accessor& get(Json reference, int components);

  /// The same, or null if there is no reference.
  const Accessor* find(Json reference, int components) {
    return reference ? &get(reference, components) : nullptr;
  }

 private:
  Document& document_;
  std::map<std::size_t, Accessor> checked_;
  std::size_t sparse_elements_ = 0;
};

}  // namespace muster::gltf
