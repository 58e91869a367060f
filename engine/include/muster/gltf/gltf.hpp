// Reads meshes from glTF files, and makes them ready to draw.
#pragma once

#include <filesystem>

#include "muster/draw/model.hpp"

namespace muster {

/// Reads all the triangles in the scene of a .gltf or .glb file, with their materials baked into vertex
/// colours. Those with no material, or with one named "team" in any case, stay `unpainted`. Throws InputError
/// for a broken file, and beyond the limits that docs/models.md lists.
Mesh read_gltf(const std::filesystem::path& path);

/// The mesh scaled to that height, centred on the y axis and standing on y = 0. A flat mesh is made that wide
/// instead.
Mesh fitted(Mesh mesh, float height);

/// A model with `mesh` as its finest level of detail. Each further level has at most a third of the triangles
/// of the one before.
Model with_simpler_levels(Mesh mesh);

}  // namespace muster
