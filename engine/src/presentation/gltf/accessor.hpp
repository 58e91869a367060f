// Reads the arrays of a glTF file, with every bound checked.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include <glm/vec3.hpp>

#include "presentation/gltf/document.hpp"

namespace muster::gltf {

using Bytes = std::span<const unsigned char>;

Bytes bytes_of_view(const tinygltf::Model& document, int view);

/// It decodes only what is asked for, since many primitives may share one large array.
class Accessor {
 public:
  Accessor(const tinygltf::Model& document, int index);

  std::size_t size() const { return size_; }
  int components() const { return components_; }
  bool holds_indices() const;

  /// The first three components, which are finite. Those that it lacks are 0.
  glm::dvec3 operator[](std::size_t element) const;

 private:
  void read_sparse(const tinygltf::Model& document, const tinygltf::Accessor& source);
  [[noreturn]] void fail(std::string_view problem) const;

  /// The part of a view from `offset`, which must have room for the elements.
  Bytes elements_in(Bytes view, std::size_t offset, std::size_t count, std::size_t size,
                    std::size_t stride) const;

  int index_;
  std::size_t size_ = 0;
  int components_ = 0;
  int type_ = 0;
  bool normalised_ = false;
  std::size_t element_bytes_ = 0;
  std::size_t stride_ = 0;
  Bytes dense_;                          // empty when all are 0
  std::vector<std::uint32_t> replaced_;  // rising
  Bytes replacements_;
};

/// Checks each accessor once.
class Accessors {
 public:
  explicit Accessors(const tinygltf::Model& document) : document_(document) {}

  const Accessor& operator[](int index);

 private:
  const tinygltf::Model& document_;
  std::map<int, Accessor> checked_;
  std::size_t sparse_elements_ = 0;
};

}  // namespace muster::gltf
