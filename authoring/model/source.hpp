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
  std::optional<int> level = {};  ///< Of detail, if its name or a parent's gives one.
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

// Each throws Error with the cause alone.
Source read_gltf(ByteView file, const std::filesystem::path& folder);
Source read_obj(ByteView file, const std::filesystem::path& folder);

/// A file that a model refers to, or empty if it cannot be read. One whose path is another
/// machine's is looked for by its name.
std::optional<Bytes> read_beside(const std::filesystem::path& folder, std::string path);

/// The n of `_LOD_<n>`.
std::optional<int> level_in(const std::string& name);

/// Every level of detail of the nodes that are seen. `given` is set to how many the file had.
std::vector<track::ModelLevel> make_levels(Source& source, int& given);

/// The corners of at most `most` triangles that follow those of `pieces`.
std::vector<Vec3> simplified_corners(const std::vector<track::ModelPiece>& pieces,
                                     std::size_t most);

bool is_volume(const SourceNode& node);

/// Its volumes, mass and material. With no volumes in the file, it collides as `shape`, simplified.
track::PropKind make_kind(const Source& source, const track::ModelLevel& shape);

}  // namespace hairpin::model
