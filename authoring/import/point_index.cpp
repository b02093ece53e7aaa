#include "authoring/import/point_index.hpp"

#include <nanoflann.hpp>

namespace hairpin::importer {
namespace {

struct PointCloud {
  std::vector<glm::dvec2> points;

  std::size_t kdtree_get_point_count() const { return points.size(); }
  double kdtree_get_pt(std::size_t index, std::size_t axis) const {
    return axis == 0 ? points[index].x : points[index].y;
  }
  static bool kdtree_get_bbox(auto& /*box*/) { return false; }
};

std::vector<glm::dvec2> positions_of(const Path& path) {
  std::vector<glm::dvec2> positions(path.points.size());
  std::ranges::transform(path.points, positions.begin(), &LinePoint::at);
  return positions;
}

}  // namespace

struct PointIndex::Tree {
  explicit Tree(std::vector<glm::dvec2> points) : cloud{std::move(points)}, search(2, cloud) {}

  PointCloud cloud;
  nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<double, PointCloud>, PointCloud,
                                      2>
      search;
};

PointIndex::PointIndex(std::vector<glm::dvec2> points)
    : tree_(std::make_unique<Tree>(std::move(points))) {}

PointIndex::PointIndex(const Path& path) : PointIndex(positions_of(path)) {}

PointIndex::~PointIndex() = default;

int PointIndex::nearest(glm::dvec2 point) const {
  std::uint32_t index = 0;
  double squared_distance = 0;
  tree_->search.knnSearch(&point.x, 1, &index, &squared_distance);
  return static_cast<int>(index);
}

std::vector<int> PointIndex::within(glm::dvec2 point, double radius) const {
  std::vector<std::pair<std::uint32_t, double>> found;
  tree_->search.radiusSearch(&point.x, radius * radius, found,
                             nanoflann::SearchParams(32, 0, false));
  std::vector<int> indices;
  indices.reserve(found.size());
  for (const auto& [index, squared_distance] : found) {
    indices.push_back(static_cast<int>(index));
  }
  std::ranges::sort(indices);
  return indices;
}

}  // namespace hairpin::importer
