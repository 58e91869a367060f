// Reads meshes from glTF files, and makes them ready to draw.
#pragma once

#include <filesystem>

#include "muster/draw/model.hpp"

namespace muster {

/// All the triangles in the scene of a .gltf or .glb file, painted. Those with no material, or with one named
/// "team" in any case, stay unpainted. Throws InputError for a broken file, and beyond the limits that
/// docs/models.md lists.
Mesh read_gltf(const std::filesystem::path& path);

/// Scaled to that height, centred on the y axis and standing on y = 0. A flat mesh becomes that wide instead.
Mesh fitted(Mesh mesh, float height);

/// A model with `mesh` as its finest level. Each of the others has at most a third of the triangles of the
/// last.
Model with_simpler_levels(Mesh mesh);

}  // namespace muster
