#include "client/present/effects/skid_marks.hpp"

namespace hairpin::present {

void SkidMarks::follow(int tyre, Vec3 contact, Vec3 left, float darkness, float half_width) {
  constexpr float shortest = 0.5F;  // m
  constexpr float longest = 12;     // m. A longer jump is a reset.
  const auto edge_of = [&](float strength) {
    const auto corner = [&](float side) {
      return scenery::Vertex{contact + side * half_width * left + 0.02F * z_axis,
                             z_axis,
                             Vec3(strength),
                             {side * half_width, 0, half_width, half_width / 2}};
    };
    return Edge{corner(1), corner(-1)};
  };
  const auto found = ends_.find(tyre);
  if (found == ends_.end()) {
    if (darkness > 0) {
      ends_[tyre] = edge_of(0);
    }
    return;
  }
  const Edge from = found->second;
  const Edge to = edge_of(darkness);
  const float length = glm::distance(from[0].position, to[0].position);
  if (length < shortest && darkness > 0) {
    return;
  }
  if (length < longest) {
    const std::array quad{from[0], from[1], to[1], to[0]};
    if (mesh_.vertices.size() < 4 * capacity) {
      mesh_.add_quad(quad);
    } else {
      std::ranges::copy(quad, &mesh_.vertices[4 * (next_++ % capacity)]);
    }
  }
  found->second = to;
  if (darkness <= 0) {
    ends_.erase(found);
  }
}

}  // namespace hairpin::present
