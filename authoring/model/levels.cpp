#include <map>

#include <meshoptimizer.h>

#include "authoring/model/source.hpp"
#include "core/base/text.hpp"

namespace hairpin::model {
namespace {

using track::ModelLevel;
using track::ModelPiece;
using track::ModelVertex;

// The share of the previous level's triangles that each level keeps.
constexpr float share_for_a_level = 0.3F;
constexpr std::size_t fewest_to_simplify = 48;

std::size_t level_mark_in(const std::string& name) {
  return lower_case(name).find("_lod_");
}

/// Merges equal vertices, and drops those that are unused.
void weld(ModelPiece& piece) {
  std::vector<unsigned> remap(piece.vertices.size());
  std::vector<ModelVertex> kept(
      meshopt_generateVertexRemap(remap.data(), piece.indices.data(), piece.indices.size(),
                                  piece.vertices.data(), remap.size(), sizeof(ModelVertex)));
  meshopt_remapVertexBuffer(kept.data(), piece.vertices.data(), remap.size(), sizeof(ModelVertex),
                            remap.data());
  meshopt_remapIndexBuffer(piece.indices.data(), piece.indices.data(), piece.indices.size(),
                           remap.data());
  piece.vertices = std::move(kept);
}

/// Drops triangles that have no area, and gives each corner a valid normal and colour.
ModelPiece mended(const ModelPiece& raw) {
  ModelPiece piece{raw.texture, raw.roughness, raw.metal, raw.glow};
  for (std::size_t i = 0; i < raw.indices.size(); i += 3) {
    std::array corners{raw.vertices[raw.indices[i]], raw.vertices[raw.indices[i + 1]],
                       raw.vertices[raw.indices[i + 2]]};
    const Vec3 facing = glm::cross(corners[1].position - corners[0].position,
                                   corners[2].position - corners[0].position);
    if (!std::isnormal(glm::dot(facing, facing))) {
      continue;
    }
    for (ModelVertex& corner : corners) {
      corner.normal = glm::normalize(
          std::isnormal(glm::dot(corner.normal, corner.normal)) ? corner.normal : facing);
      const float most = piece.texture < 0 ? 1 : 1e4F;
      corner.colour = std::isfinite(glm::length(corner.colour))
                          ? glm::clamp(corner.colour, piece.texture < 0 ? 0 : -most, most)
                          : Vec3(0);
      piece.indices.push_back(static_cast<std::uint32_t>(piece.vertices.size()));
      piece.vertices.push_back(corner);
    }
  }
  weld(piece);
  return piece;
}

/// `error` is as a share of the piece's size.
ModelPiece simplified(ModelPiece piece, float share, float error) {
  const std::size_t count = piece.indices.size();
  const auto wanted = static_cast<std::size_t>(share * static_cast<float>(count)) / 3 * 3;
  const float* positions = &piece.vertices.front().position.x;
  std::vector<std::uint32_t> fewer(count);
  fewer.resize(meshopt_simplify(fewer.data(), piece.indices.data(), count, positions,
                                piece.vertices.size(), sizeof(ModelVertex), wanted, error, 0,
                                nullptr));
  if (fewer.size() > wanted + wanted / 2) {
    // Hard edges and loose parts defeat the careful simplifier, so try the rough one.
    std::vector<std::uint32_t> rough(count);
    rough.resize(meshopt_simplifySloppy(rough.data(), piece.indices.data(), count, positions,
                                        piece.vertices.size(), sizeof(ModelVertex), wanted,
                                        2 * error, nullptr));
    fewer = !rough.empty() && rough.size() < fewer.size() ? rough : fewer;
  }
  if (!fewer.empty()) {
    piece.indices = std::move(fewer);
    weld(piece);
  }
  return piece;
}

ModelLevel simplified(ModelLevel level, float share, float error) {
  for (ModelPiece& piece : level) {
    if (piece.indices.size() > 3 * fewest_to_simplify) {
      piece = simplified(std::move(piece), share, error);
    }
  }
  return level;
}

void append(const ModelPiece& piece, ModelPiece& to) {
  for (const std::uint32_t index : piece.indices) {
    to.indices.push_back(index + static_cast<std::uint32_t>(to.vertices.size()));
  }
  to.vertices.insert(to.vertices.end(), piece.vertices.begin(), piece.vertices.end());
}

/// Merges the piece into one with much the same material, so that both are drawn in one call.
void merge(const ModelPiece& piece, ModelLevel& level) {
  const auto alike = std::ranges::find_if(level, [&](const ModelPiece& other) {
    return other.texture == piece.texture && std::abs(other.roughness - piece.roughness) < 0.1F &&
           std::abs(other.metal - piece.metal) < 0.2F && std::abs(other.glow - piece.glow) < 0.1F;
  });
  if (alike != level.end()) {
    append(piece, *alike);
  } else if (level.size() == track::most_model_pieces) {
    throw Error("it has more than {} different materials", track::most_model_pieces);
  } else if (!piece.indices.empty()) {
    level.push_back(piece);
  }
}

/// Each part's levels, by the part's name and then by number.
std::map<std::string, std::map<int, ModelLevel>> gather_parts(Source& source) {
  std::map<std::string, std::map<int, ModelLevel>> parts;
  for (const SourceNode& node : source.nodes) {
    const int level = node.level.value_or(0);
    if (level >= static_cast<int>(track::most_model_levels)) {
      source.warn(
          fmt::format("Only levels of detail 0 to {} are kept.", track::most_model_levels - 1));
    } else if (!is_volume(node)) {
      // Children of a marked node have names of their own, and all make one part.
      const bool inherits = node.level && !level_in(node.name);
      for (const ModelPiece& raw : node.pieces) {
        if (const ModelPiece piece = mended(raw); !piece.indices.empty()) {
          merge(piece,
                parts[inherits ? "_lod_" : node.name.substr(0, level_mark_in(node.name))][level]);
        }
      }
    }
  }
  return parts;
}

}  // namespace

std::optional<int> level_in(const std::string& name) {
  const std::size_t mark = level_mark_in(name);
  const std::string rest = mark == std::string::npos ? "" : name.substr(mark + 5);
  const auto number = parse_integer(rest.substr(0, rest.find_first_not_of("0123456789")));
  return number ? std::optional(static_cast<int>(std::min<std::int64_t>(*number, 99)))
                : std::nullopt;
}

std::vector<ModelLevel> make_levels(Source& source, int& given) {
  std::vector<ModelLevel> levels(track::most_model_levels);
  given = 0;
  for (const auto& [name, own] : gather_parts(source)) {
    given = std::max(given, static_cast<int>(own.size()));
    ModelLevel present = own.begin()->second;
    for (int level = 0; level < std::ssize(levels); ++level) {
      if (own.contains(level)) {
        present = own.at(level);
      } else if (level > own.begin()->first) {
        present = simplified(std::move(present), share_for_a_level, level == 1 ? 0.02F : 0.06F);
      }
      std::ranges::for_each(present, [&](const ModelPiece& piece) { merge(piece, levels[level]); });
    }
  }
  for (ModelLevel& level : levels) {
    if (const std::size_t count = triangles_in(level); count > track::most_model_triangles) {
      source.warn(fmt::format("It was simplified to the limit of {} triangles.",
                              track::most_model_triangles));
      level = simplified(std::move(level),
                         0.6F * track::most_model_triangles / static_cast<float>(count), 1);
    }
  }
  return levels;
}

std::vector<Vec3> simplified_corners(const std::vector<ModelPiece>& pieces, std::size_t most) {
  ModelPiece whole;
  for (const ModelPiece& piece : pieces) {
    append(mended(piece), whole);
  }
  for (ModelVertex& vertex : whole.vertices) {
    vertex = {vertex.position};
  }
  weld(whole);
  // Allow more error step by step, so that a simple shape is kept as it is.
  for (const float error : {0.002F, 0.01F, 0.05F, 0.2F, 1.0F}) {
    if (whole.indices.size() > 3 * most) {
      const float share = static_cast<float>(2 * most) / static_cast<float>(whole.indices.size());
      whole = simplified(std::move(whole), share, error);
    }
  }
  std::vector<Vec3> corners;
  corners.reserve(whole.indices.size());
  for (const std::uint32_t index : whole.indices) {
    corners.push_back(whole.vertices[index].position);
  }
  corners.resize(std::min(corners.size(), 3 * most));
  return corners;
}

}  // namespace hairpin::model
