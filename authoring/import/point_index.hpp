#pragma once

#include <memory>
#include <vector>

#include "authoring/import/path.hpp"

namespace hairpin::importer {

/// Finds a path's points by position, seen from above.
class PointIndex {
 public:
  explicit PointIndex(std::vector<glm::dvec2> points);
  explicit PointIndex(const Path& path);
  PointIndex(const PointIndex&) = delete;
  PointIndex& operator=(const PointIndex&) = delete;
  ~PointIndex();

  int nearest(glm::dvec2 point) const;

  /// Returns the indexes of the points within `radius`, in rising order.
  std::vector<int> within(glm::dvec2 point, double radius) const;

 private:
  struct Tree;
  std::unique_ptr<Tree> tree_;
};

}  // namespace hairpin::importer
