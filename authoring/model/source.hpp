#pragma once

// Private to this folder: a model as its file has it, and the steps that make a prop of that.

#include <filesystem>

#include <glm/mat4x4.hpp>

#include "authoring/model/model_import.hpp"

namespace hairpin::model {

inline constexpr std::size_t most_source_triangles = 2'000'000;

/// Both formats have y up and z forward.
inline Vec3 to_game_axes(Vec3 value) {
  return {value.z, value.x, value.y};
}

/// A named object. All is in the game's axes, about the model's origin.
struct SourceNode {
  std::string name;
  glm::mat4 frame{1};  ///< Its own axes, scaled, and its origin.
  /// A vertex with no normal has one of length 0.
  std::vector<track::ModelPiece> pieces = {};
  std::optional<int> level = {};  ///< Its level of detail, if its name or a parent's gives one.
};

struct Source {
  std::vector<SourceNode> nodes;
  std::vector<track::ModelTexture> textures;
  std::vector<std::string> warnings;

  /// Decodes a picture, tints it, and shrinks it to fit. Returns its index; or -1, with a warning,
  /// if it cannot be read.
  int add_texture(ByteView file, const std::string& name, Vec3 tint, bool has_holes);
  void warn(const std::string& warning);
};

// Both readers throw Error with only the cause, and the caller adds the file's name.
Source read_gltf(ByteView file, const std::filesystem::path& folder);
Source read_obj(ByteView file, const std::filesystem::path& folder);

/// Reads a file that a model refers to, or returns nothing. If the path is from another machine,
/// the file is looked for by its name.
std::optional<Bytes> read_beside(const std::filesystem::path& folder, std::string path);

/// Returns the n of a name that has `_LOD_<n>`.
std::optional<int> level_in(const std::string& name);

/// Every level of detail of the nodes that are seen. `given` is set to how many the file had.
std::vector<track::ModelLevel> make_levels(Source& source, int& given);

/// The corners of at most `most` triangles that follow those of `pieces`.
std::vector<Vec3> simplified_corners(const std::vector<track::ModelPiece>& pieces,
                                     std::size_t most);

bool is_volume(const SourceNode& node);

/// Works out the prop's volumes, mass and material. If the file has no volumes, the prop collides
/// as a simplified `shape`.
track::PropKind make_kind(const Source& source, const track::ModelLevel& shape);

}  // namespace hairpin::model
