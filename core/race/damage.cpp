#include "core/race/damage.hpp"

namespace hairpin::race {

float harm_of(const physics::BodySettings& body, float impact_speed) {
  // A model is slower than a real car, but also tougher for its size.
  const float size = std::sqrt(std::sqrt(body.scale));
  const float harmless = 5 * size;   // m/s
  const float breaking = 36 * size;  // m/s
  return std::max((square(impact_speed) - square(harmless)) / (square(breaking) - square(harmless)),
                  0.0F);
}

void add_dent(Dents& dents, const physics::BodySettings& body, Vec3 point, float harm) {
  constexpr float same_dent = 0.2F;  // Share of the body's length.
  const Vec3 half = body.size / 2.0F;
  const Vec3 share = glm::clamp((point - body.body_centre()) / half, -1.0F, 1.0F);
  Dent& dent = *std::ranges::min_element(dents, {}, [&](const Dent& each) {
    return each.depth == 0 ? same_dent * body.size.x : glm::length((each.share() - share) * half);
  });
  for (int axis = 0; dent.depth == 0 && axis < 3; ++axis) {
    dent.place.at(axis) = static_cast<std::int8_t>(std::lround(share[axis] * Dent::steps));
  }
  // Depth goes with the root of the energy, as in a spring.
  const float severity = std::min(std::sqrt(square(dent.severity()) + 2 * harm), 1.0F);
  dent.depth = static_cast<std::int8_t>(std::max(std::lround(severity * Dent::steps), 1L));
}

physics::Modifiers handling_with(float damage, const Dents& dents) {
  constexpr float grip_lost = 0.15F;      // When it is broken.
  constexpr float hardest_pull = 0.012F;  // rad
  float bias = 0;
  for (const Dent& dent : dents) {
    bias += dent.share().x > 0 ? dent.share().y * square(dent.severity()) : 0;
  }
  return {.grip = 1 - grip_lost * damage, .pull = hardest_pull * std::clamp(bias, -1.0F, 1.0F)};
}

}  // namespace hairpin::race
