#include "client/present/viewports.hpp"

#include <cmath>

namespace hairpin::present {

glm::vec4 viewport_of(std::size_t player, std::size_t count) {
  const auto columns = static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(count))));
  const std::size_t rows = (count + columns - 1) / columns;
  const std::size_t row = player / columns;
  const Vec2 size = 1.0F / Vec2(columns, rows);
  return {size * Vec2(player % columns, row), size};
}

glm::vec4 within_viewport(const glm::vec4& viewport, const glm::vec4& part) {
  const Vec2 size(viewport.z, viewport.w);
  return {Vec2(viewport) + size * Vec2(part), size * Vec2(part.z, part.w)};
}

}  // namespace hairpin::present
