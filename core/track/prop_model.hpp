#pragma once

// A model that a track brings with it. It is plain geometry and pixels, made from the author's glTF
// or OBJ on their own machine, so that no server or other player ever parses those.

#include <memory>

#include "core/base/bytes.hpp"

namespace hairpin::track {

inline constexpr std::size_t most_model_levels = 3;
inline constexpr std::size_t most_model_triangles = 100'000;  ///< In one level.
inline constexpr std::size_t most_model_pieces = 32;          ///< In one level.
inline constexpr int widest_model_texture = 1024;

struct ModelVertex {
  Vec3 position{0};
  Vec3 normal = z_axis;
  Vec3 colour{1};  ///< Linear RGB; or, in a piece with a texture, u, v and 0.

  static void fields(auto& self, auto& visit) { visit(self.position, self.normal, self.colour); }
};

/// The triangles of one material.
struct ModelPiece {
  std::int32_t texture = -1;
  float roughness = 0.8F;
  float metal = 0;
  float glow = 0;
  std::vector<ModelVertex> vertices = {};
  std::vector<std::uint32_t> indices = {};

  static void fields(auto& self, auto& visit) {
    visit(self.texture, self.roughness, self.metal, self.glow, self.vertices, self.indices);
  }
};

struct ModelTexture {
  std::int32_t width = 0;
  std::int32_t height = 0;
  Bytes pixels;  ///< sRGB and alpha, from the top row. Under half alpha is a hole.

  static void fields(auto& self, auto& visit) { visit(self.width, self.height, self.pixels); }
};

using ModelLevel = std::vector<ModelPiece>;

struct PropModel {
  std::vector<ModelLevel> levels;  ///< The most detailed level comes first.
  std::vector<ModelTexture> textures;

  static void fields(auto& self, auto& visit) { visit(self.levels, self.textures); }
};

std::size_t triangles_in(const ModelLevel& level);

/// One file of a track's `models` folder.
struct ModelFile {
  std::string path;  ///< "models/NAME.mesh", which is what a kind of prop calls it.
  Bytes contents;

  bool operator==(const ModelFile&) const = default;
  static void fields(auto& self, auto& visit) { visit(self.path, self.contents); }
};

/// A track's models, sorted by path. Copies of the track share them.
using SharedModels = std::shared_ptr<const std::vector<ModelFile>>;

inline SharedModels no_models() noexcept {
  static const std::vector<ModelFile> none;
  return {SharedModels(), &none};
}

/// Whether `path` is "models/NAME.mesh", with only lower-case letters, digits and dashes in NAME.
bool is_model_path(std::string_view path);
/// The path for a model that its author calls `name`.
std::string model_path_for(std::string_view name);
/// Returns the NAME of a model's path. Any other text is returned as it is.
std::string model_title(std::string_view path);

Bytes encode_model(const PropModel& model);

/// Decodes a model and checks all of it. Throws Error, naming the file.
PropModel decode_model(const ModelFile& file);

/// How many bytes the model takes once decoded. This reads only its header.
std::size_t decoded_size(const ModelFile& file);

}  // namespace hairpin::track
