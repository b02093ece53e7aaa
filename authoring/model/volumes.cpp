#include <sstream>

#include <fmt/format.h>
#include <glm/gtc/quaternion.hpp>

#include "authoring/model/source.hpp"
#include "core/base/text.hpp"

namespace hairpin::model {
namespace {

using track::Shape;
using track::Volume;

constexpr float thinnest = 0.02F;  // m
constexpr std::size_t triangles_for_a_mesh = 120;

/// What a node's name says about its volume. A collision mesh has the shape `triangle`.
struct Label {
  Shape shape;
  track::Material material;
  float mass;  ///< kg
};

Label read_label(const std::string& name) {
  std::istringstream stream(lower_case(name));
  std::array<std::string, 5> words;
  for (std::string& word : words) {
    std::getline(stream, word, '_');
  }
  constexpr std::array<std::string_view, 5> shapes{"box", "sphere", "cylinder", "capsule", "mesh"};
  const auto index_in = [&](const auto& names, const std::string& word, const char* what) {
    const auto* found = std::ranges::find(names, word);
    if (found == names.end()) {
      throw Error(R"("{}" has the {} "{}", which must be one of: {})", excerpt(name), what,
                  excerpt(word), fmt::join(names, ", "));
    }
    return found - names.begin();
  };
  const Label label{
      static_cast<Shape>(index_in(shapes, words[1], "shape")),
      static_cast<track::Material>(index_in(track::material_names, words[2], "material")),
      static_cast<float>(parse_integer(words[3]).value_or(-1)) / 10};
  if (label.mass < 0 || words[4].empty()) {
    throw Error(R"("{}" must go on with a whole number of hectograms and an id, as in )"
                "bounding_box_wood_250_1",
                excerpt(name));
  }
  if (label.shape == Shape::triangle && label.mass > 0) {
    throw Error(R"("{}" has a mass, but only a static prop may collide as a mesh)", excerpt(name));
  }
  return label;
}

/// Returns nothing if the two directions are in line.
std::optional<glm::mat3> axes_from(Vec3 forward, Vec3 toward_left) {
  const Vec3 up = glm::cross(forward, toward_left);
  if (!std::isnormal(glm::dot(up, up))) {
    return std::nullopt;
  }
  return glm::mat3(glm::normalize(forward), glm::normalize(glm::cross(up, forward)),
                   glm::normalize(up));
}

Volume box_round(const std::vector<Vec3>& points, const glm::mat3& axes) {
  Vec3 low(1e9F);
  Vec3 high(-1e9F);
  for (const Vec3 point : points) {
    low = glm::min(low, point * axes);
    high = glm::max(high, point * axes);
  }
  return {{axes * (low + high) / 2.0F, track::degrees_of(glm::quat_cast(axes))},
          glm::max(high - low, thinnest)};
}

/// A node with no mesh is the cube from -1 to 1, as Blender draws an empty.
std::vector<Vec3> corners_of(const SourceNode& node) {
  std::vector<Vec3> points;
  for (const track::ModelPiece& piece : node.pieces) {
    for (const std::uint32_t index : piece.indices) {
      points.push_back(piece.vertices[index].position);
    }
  }
  for (int corner = 0; node.pieces.empty() && corner < 8; ++corner) {
    const Vec3 side(corner % 2, corner / 2 % 2, corner / 4);
    points.emplace_back(node.frame * glm::vec4(2.0F * side - 1.0F, 1));
  }
  return points;
}

/// The node's own axes; or, if its turn was baked into the mesh, those of a face that fit it
/// better.
glm::mat3 best_axes(const SourceNode& node, const std::vector<Vec3>& points) {
  constexpr std::size_t most_tried = 300;
  const auto bulk = [&](const glm::mat3& axes) {
    const Vec3 size = box_round(points, axes).size;
    return size.x * size.y * size.z;
  };
  glm::mat3 best = axes_from(node.frame[0], node.frame[1]).value_or(glm::mat3(1));
  float least = 0.9F * bulk(best);
  for (std::size_t i = 0; i < std::min(points.size() / 3 * 3, most_tried); ++i) {
    const auto corner = [&](std::size_t on) { return points[i / 3 * 3 + (i + on) % 3]; };
    const auto axes = axes_from(corner(1) - corner(0), corner(2) - corner(0));
    if (axes && bulk(*axes) < least) {
      best = *axes;
      least = 0.999F * bulk(best);
    }
  }
  return best;
}

/// How far the points are from lying within a round shape whose axis is the third of `axes`.
float squareness(const std::vector<Vec3>& points, const glm::mat3& axes) {
  const Volume box = box_round(points, axes);
  float furthest = 0;
  for (const Vec3 point : points) {
    furthest = std::max(furthest, glm::length(Vec2((point - box.middle.position) * axes)));
  }
  return 2 * furthest / std::min(box.size.x, box.size.y);
}

Volume fit_volume(const SourceNode& node, const Label& label) {
  const std::vector<Vec3> points = corners_of(node);
  glm::mat3 axes = best_axes(node, points);
  if (label.shape == Shape::cylinder || label.shape == Shape::capsule) {
    for (const glm::mat3& other :
         {glm::mat3(axes[1], axes[2], axes[0]), glm::mat3(axes[2], axes[0], axes[1])}) {
      axes = squareness(points, other) < 0.95F * squareness(points, axes) ? other : axes;
    }
  }
  Volume volume = box_round(points, axes);
  Vec3& size = volume.size;
  if (label.shape == Shape::sphere) {
    size = Vec3(std::max({size.x, size.y, size.z}));
  } else if (label.shape != Shape::box) {
    size.x = size.y = std::max(size.x, size.y);
    size.z = label.shape == Shape::capsule ? std::max(size.z, size.x) : size.z;
  }
  volume.shape = label.shape;
  volume.material = label.material;
  volume.mass = label.mass;
  return volume;
}

/// Adds a slab behind each triangle.
void add_slabs(const std::vector<Vec3>& corners, track::Material material,
               std::vector<Volume>& volumes) {
  constexpr float thickness = 0.1F;  // m
  for (std::size_t i = 0; i < corners.size(); i += 3) {
    std::array own{corners[i], corners[i + 1], corners[i + 2]};
    const auto base = [&] { return glm::distance(own[0], own[1]); };
    for (int turn = 0; turn < 2 && base() < std::max(glm::distance(own[1], own[2]),
                                                     glm::distance(own[2], own[0]));
         ++turn) {
      own = {own[1], own[2], own[0]};
    }
    if (const auto axes = axes_from(own[1] - own[0], own[2] - own[0])) {
      Volume slab = box_round({own.begin(), own.end()}, *axes);
      slab.middle.position -= thickness / 2 * (*axes)[2];
      slab.size.z = thickness;
      slab.shape = Shape::triangle;
      slab.apex = std::clamp(2 * glm::dot(own[2] - own[0], (*axes)[0]) / base() - 1, -1.0F, 1.0F);
      slab.material = material;
      volumes.push_back(slab);
    }
  }
}

}  // namespace

bool is_volume(const SourceNode& node) {
  return lower_case(node.name).starts_with("bounding_");
}

track::PropKind make_kind(const Source& source, const track::ModelLevel& shape) {
  track::PropKind kind;
  for (const SourceNode& node : source.nodes) {
    if (!is_volume(node)) {
      continue;
    }
    const Label label = read_label(node.name);
    if (label.shape == Shape::triangle) {
      add_slabs(simplified_corners(node.pieces, triangles_for_a_mesh), label.material,
                kind.volumes);
    } else {
      kind.volumes.push_back(fit_volume(node, label));
    }
    kind.mass += label.mass;
    const std::size_t most = kind.mass > 0 ? track::most_moving_volumes : track::most_fixed_volumes;
    if (kind.volumes.size() > most || kind.mass > track::heaviest_prop) {
      throw Error("a prop {} may have {} volumes, and weigh {:.0f} kg, at most",
                  kind.mass > 0 ? "with mass" : "that is static", most, track::heaviest_prop);
    }
  }
  if (kind.volumes.empty()) {
    add_slabs(simplified_corners(shape, triangles_for_a_mesh), kind.material, kind.volumes);
  }
  if (!kind.volumes.empty()) {
    kind.material =
        std::ranges::max_element(kind.volumes, {}, &Volume::mass)->material.value_or(kind.material);
  }
  for (Volume& volume : kind.volumes) {
    volume.material = volume.material == kind.material ? std::nullopt : volume.material;
  }
  kind.drivable = kind.mass == 0;
  return kind;
}

}  // namespace hairpin::model
