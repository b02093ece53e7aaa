#include "client/present/car/bodywork.hpp"

#include <nanoflann.hpp>

#include "client/scenery/cover.hpp"

namespace hairpin::present {
namespace {

constexpr float deepest_dent = 0.42F;  // m
constexpr float tearing_severity = 0.3F;

float radius_of(const race::Dent& dent) {
  return 0.55F + 0.75F * dent.severity();
}

/// The sum of each triangle's normal at each of its corners, by its area.
std::vector<Vec3> face_normals(const scenery::MeshData& mesh) {
  std::vector<Vec3> normals(mesh.vertices.size(), Vec3(0));
  for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
    const auto corner = [&](std::size_t which) {
      return mesh.vertices[mesh.indices[i + which]].position;
    };
    for (std::size_t which = 0; which < 3; ++which) {
      normals[mesh.indices[i + which]] += glm::cross(corner(1) - corner(0), corner(2) - corner(0));
    }
  }
  return normals;
}

}  // namespace

struct Bodywork::Shell {
  using Tree =
      nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<float, Shell>, Shell, 3>;

  // What nanoflann asks of its points.
  std::size_t kdtree_get_point_count() const { return hull.vertices.size(); }
  float kdtree_get_pt(std::size_t index, std::size_t axis) const {
    return hull.vertices[index].position[static_cast<int>(axis)];
  }
  static bool kdtree_get_bbox(auto& /*box*/) { return false; }

  scenery::MeshData hull;
  scenery::Model loose;
  Vec3 middle{0};
  Vec3 half{0};
  std::optional<Tree> tree;
};

Bodywork::Bodywork(const scenery::Model& model, const car::Settings& car)
    : shell_(std::make_unique<Shell>()) {
  shell_->hull = model.at("hull");
  std::copy_if(model.begin(), model.end(), std::inserter(shell_->loose, shell_->loose.end()),
               [](const auto& part) { return part.first.starts_with("loose_"); });
  shell_->middle = (car.clearance + car.size.z / 2) / car.scale * z_axis;
  shell_->half = car.size / (2 * car.scale);
  shell_->tree.emplace(3, *shell_);
}

Bodywork::Bodywork(Bodywork&& other) noexcept = default;
Bodywork& Bodywork::operator=(Bodywork&& other) noexcept = default;
Bodywork::~Bodywork() = default;

/// The vertex nearest to the dent, since the physics knows the body only as a box.
Vec3 Bodywork::place_of(const race::Dent& dent) const {
  const Vec3 on_box = shell_->middle + dent.share() * shell_->half;
  std::uint32_t nearest = 0;
  float square_distance = 0;
  shell_->tree->knnSearch(&on_box.x, 1, &nearest, &square_distance);
  return shell_->hull.vertices[nearest].position;
}

std::vector<std::string> Bodywork::parts_off(const race::Dents& dents) const {
  std::vector<std::string> names;
  for (const auto& [name, part] : shell_->loose) {
    const scenery::Bounds bounds = part.bounds();
    if (std::ranges::any_of(dents, [&](const race::Dent& dent) {
          return dent.severity() > tearing_severity &&
                 bounds.distance_to(place_of(dent)) < 0.75F * radius_of(dent);
        })) {
      names.push_back(name);
    }
  }
  return names;
}

scenery::MeshData Bodywork::dented(const race::Dents& dents) const {
  scenery::MeshData mesh = shell_->hull;
  std::vector<float> crushed(mesh.vertices.size(), 0);
  std::vector<std::pair<std::uint32_t, float>> near;
  for (const race::Dent& dent : dents) {
    if (dent.depth == 0) {
      continue;
    }
    const Vec3 place = place_of(dent);
    const Vec3 inward = glm::normalize(Vec3(0.5F * place.x, 0, shell_->middle.z) - place + 1e-4F);
    shell_->tree->radiusSearch(&place.x, square(radius_of(dent)), near, {});
    for (const auto& [index, square_distance] : near) {
      const Vec3 at = shell_->hull.vertices[index].position;
      const float share = dent.severity() * square(1 - square_distance / square(radius_of(dent)));
      // The noise goes by position, so that vertices that lie together stay together.
      const float crumple = scenery::patchiness(4.5F * Vec2(at.x + at.z, at.y - at.z));
      mesh.vertices[index].position +=
          deepest_dent * share * (inward * (0.5F + crumple) + 0.5F * (crumple - 0.5F) * z_axis);
      crushed[index] = std::min(crushed[index] + share, 1.0F);
    }
  }
  const std::vector<Vec3> normals = face_normals(mesh);
  for (std::size_t i = 0; i < crushed.size(); ++i) {
    if (scenery::Vertex& vertex = mesh.vertices[i]; crushed[i] > 0 && glm::length(normals[i]) > 0) {
      vertex.normal = glm::normalize(
          glm::mix(vertex.normal, glm::normalize(normals[i]), std::min(8 * crushed[i], 1.0F)));
      vertex.colour *= 1 - 0.6F * crushed[i];
    }
  }
  const std::vector<std::string> off = parts_off(dents);
  for (const auto& [name, part] : shell_->loose) {
    if (std::ranges::count(off, name) == 0) {
      mesh.add(part);
    }
  }
  return mesh;
}

}  // namespace hairpin::present
