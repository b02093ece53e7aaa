#pragma once

#include <map>
#include <string>

#include "client/scenery/mesh_data.hpp"

namespace hairpin::scenery {

/// A model's meshes, by the names of their nodes.
using Model = std::map<std::string, MeshData>;

/// Reads content/models/NAME.glb. Its materials become vertex data.
/// Throws Error if the file is missing or damaged.
Model load_model(const std::string& name);

}  // namespace hairpin::scenery
