#pragma once

// Private to this folder: what the readers of the game's own models share.

#include <functional>

#include <tiny_gltf.h>

#include "client/scenery/model.hpp"

namespace hairpin::scenery {

/// glTF has y up and z forward.
inline Vec3 to_game_axes(Vec3 value) {
  return {value.z, value.x, value.y};
}

/// Calls `read` with content/models/NAME.glb. Throws Error, naming the file, if either fails.
void with_gltf(const std::string& name, const std::function<void(const tinygltf::Model&)>& read);

/// Every number of an accessor, in order.
std::vector<float> read_numbers(const tinygltf::Model& gltf, int accessor);

/// Of the nodes that have one.
Model meshes_in(const tinygltf::Model& gltf);

}  // namespace hairpin::scenery
