#pragma once

// Private to this folder: places in track.json, which are in the source file's coordinates.

#include <span>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/json.hpp"
#include "core/maths/geometry.hpp"

namespace hairpin::track {

inline float read_coordinate(const JsonView& value, double origin) {
  constexpr double furthest = 60'000;  // m
  return static_cast<float>(value.number(origin - furthest, origin + furthest) - origin);
}

/// These read a point from the first two or three of `cells`.
inline Vec2 read_flat_point(std::span<const JsonView> cells, const glm::dvec3& origin) {
  return {read_coordinate(cells[0], origin.x), read_coordinate(cells[1], origin.y)};
}

inline Vec3 read_point(std::span<const JsonView> cells, const glm::dvec3& origin) {
  return {read_flat_point(cells, origin), read_coordinate(cells[2], origin.z)};
}

inline std::vector<JsonView> optional_items(const JsonView& json, std::string_view key,
                                            std::size_t most) {
  return json.has(key) ? json[key].items(0, most) : std::vector<JsonView>();
}

/// Returns the enumerator whose name in `names` is the text of `json`.
template <class Enum>
Enum read_choice(const JsonView& json, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, json.text());
  if (found == names.end()) {
    json.fail(fmt::format("must be one of: {}", fmt::join(names, ", ")));
  }
  return static_cast<Enum>(found - names.begin());
}

inline double to_millimetres(double metres) {
  return std::round(metres * 1000) / 1000 + 0.0;  // Adding zero turns -0 into 0.
}

inline Json point_json(Vec3 point, const glm::dvec3& origin) {
  const glm::dvec3 at = origin + glm::dvec3(point);
  return {to_millimetres(at.x), to_millimetres(at.y), to_millimetres(at.z)};
}

}  // namespace hairpin::track
