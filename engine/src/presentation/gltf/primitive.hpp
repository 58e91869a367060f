// Reads the triangles of one glTF primitive.
#pragma once

#include "presentation/gltf/draco.hpp"
#include "presentation/gltf/materials.hpp"
#include "presentation/gltf/skeleton.hpp"

namespace muster::gltf {

/// What all the primitives of a file are read from.
struct Sources {
  Document& document;
  Accessors accessors;
  Materials materials;
  std::map<std::size_t, DracoPrimitive> decompressed = {};  ///< By buffer view.
};

class PrimitiveReader {
 public:
  /// `morph_weights` is a list, or missing.
  PrimitiveReader(Sources& sources, Json primitive, Json morph_weights, const Binding& binding);

  std::size_t triangles() const;
  std::size_t morph_targets() const { return morphs_.size(); }

  /// In its own coordinates. Its vertices refer to the file's materials and joints.
  Mesh read() const;

 private:
  struct Morph {
    double weight;
    const Accessor* positions;
    const Accessor* normals;
  };

  const Accessor* attribute(std::string_view name, int components);
  std::array<std::size_t, 3> corners_of(std::size_t triangle) const;
  glm::dvec3 morphed(const Accessor* base, const Accessor* Morph::*offsets, std::size_t vertex) const;
  void paint(std::size_t index, Vertex& vertex) const;
  void bind(std::size_t index, Vertex& vertex) const;

  Sources& sources_;
  Json primitive_;
  std::size_t mode_;
  Binding binding_;
  const Surface* surface_ = nullptr;
  DracoPrimitive* draco_ = nullptr;
  const Accessor* indices_ = nullptr;
  const Accessor* positions_ = nullptr;
  const Accessor* normals_ = nullptr;
  const Accessor* colors_ = nullptr;
  const Accessor* uvs_ = nullptr;
  const Accessor* emissive_uvs_ = nullptr;
  std::array<const Accessor*, 2> joints_{};
  std::array<const Accessor*, 2> weights_{};
  std::vector<Morph> morphs_;
};

}  // namespace muster::gltf
