#pragma once

#include <vector>

#include "authoring/import/centre_line.hpp"

namespace hairpin::importer {

/// A polyline that carries heights and widths: the road while it is being shaped.
struct Path {
  std::vector<LinePoint> points;
  bool closed = false;

  int size() const { return static_cast<int>(points.size()); }
  int segment_count() const { return closed ? size() : size() - 1; }

  /// `index` taken round the loop, or held at the ends of an open path.
  int wrap(int index) const {
    return closed ? (index % size() + size()) % size() : std::clamp(index, 0, size() - 1);
  }
  const LinePoint& operator[](int index) const { return points[wrap(index)]; }
  LinePoint& operator[](int index) { return points[wrap(index)]; }

  /// The number of steps between two points, the shorter way round.
  int steps_between(int a, int b) const;

  glm::dvec2 direction(int index) const;
  double curvature_at(int index) const;  ///< 1/m, positive to the left
  double length() const;                 ///< m, seen from above

  /// These get and set one field of every point.
  std::vector<double> values(double LinePoint::*field) const;
  void assign(double LinePoint::*field, const std::vector<double>& values);
};

LinePoint point_between(const LinePoint& from, const LinePoint& to, double share);

/// The same shape with its points evenly apart, as near to `spacing` metres as fits.
Path resample(const Path& path, double spacing);

/// A Gaussian blur of evenly spaced values, `sigma` samples wide, that keeps the slope at open
/// ends.
std::vector<double> blur(const std::vector<double>& values, double sigma, bool closed);

}  // namespace hairpin::importer
