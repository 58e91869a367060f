// Reads meshes from glTF files, and makes them ready to draw.
#pragma once

#include <filesystem>

#include "muster/draw/model.hpp"

namespace muster {

/// Reads all the triangles in the scene of a .gltf or .glb file, with their materials and the file's clips.
/// Those with a material named "team" in any case, or with no material and no colours, stay `unpainted`.
/// Throws InputError for a broken file, and beyond the limits that docs/models.md lists.
Mesh read_gltf(const std::filesystem::path& path);

/// The same. `warnings` gains a sentence for each texture that is left out because it cannot be read.
Mesh read_gltf(const std::filesystem::path& path, std::vector<std::string>& warnings);

/// The mesh and its clips, scaled so that at rest it has that height, is centred on the y axis and stands on
/// y = 0. A flat mesh is made that wide instead.
Mesh fitted(Mesh mesh, float height);

/// A model with `mesh` as its finest level of detail. Each further level has at most a third of the triangles
/// of the one before.
Model with_simpler_levels(Mesh mesh);

}  // namespace muster
