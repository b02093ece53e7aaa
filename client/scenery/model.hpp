#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "client/scenery/mesh_data.hpp"
#include "core/base/bytes.hpp"

namespace hairpin::scenery {

/// A model's meshes, by the names of their nodes.
using Model = std::map<std::string, MeshData>;

/// A mesh named NAME_LOD_1 is a level of detail of the part NAME, and NAME_LOD_1+2 is drawn with
/// it.
inline std::string part_named_in(const std::string& mesh) {
  constexpr std::string_view mark = "_LOD_";
  const std::size_t at = mesh.rfind(mark);
  const bool numbered =
      at != std::string::npos && at + mark.size() < mesh.size() &&
      mesh.find_first_not_of("0123456789+", at + mark.size()) == std::string::npos;
  return numbered ? mesh.substr(0, at) : mesh;
}

/// Reads the meshes of a glTF file, each where its node puts it. Their materials become vertex
/// data. Throws Error, with the cause alone.
Model parse_model(ByteView file);

/// The path of content/models/NAME.glb.
std::filesystem::path model_path(const std::string& name);

/// Reads that file. Throws Error if it is missing or damaged.
Model load_model(const std::string& name);

}  // namespace hairpin::scenery
