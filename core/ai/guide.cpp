#include "core/ai/guide.hpp"

#include "core/sim/car_dynamics.hpp"

namespace hairpin::ai {
namespace {

constexpr float no_limit = 120;       // m/s
constexpr float usable_grip = 0.88F;  // The rest goes to load transfer.

}  // namespace

Guide::Guide(const track::Road& road, const sim::CarSettings& car) : line_(road, car.size.y) {
  const float friction =
      usable_grip * std::min(car.axles[0].tyre.peak_friction, car.axles[1].tyre.peak_friction);
  const float downforce_area = car.axles[0].downforce_area + car.axles[1].downforce_area;
  rest_grip_ = friction * gravity;
  aero_grip_ = 0.7F * friction * 0.5F * sim::air_density * downforce_area / car.mass;

  const auto rise = [&](int i) {
    return (line_[i + 1].position.z - line_[i].position.z) / std::max(line_[i].step, 0.1F);
  };
  std::vector<float> bends;
  for (int i = 0; i < line_.size(); ++i) {
    // Over a crest the car is light, which costs grip as a tighter corner would.
    const float crest =
        std::max(rise(i - 2) - rise(i + 1), 0.0F) / (3 * std::max(line_[i].step, 1.0F));
    const float bend = bends.emplace_back(std::abs(line_[i].curvature) + friction * crest);
    speeds_.push_back(
        std::min(std::sqrt(rest_grip_ / std::max(bend - aero_grip_, 1e-6F)), no_limit));
  }
  // Twice round, so that braking for the first corner reaches back over the line.
  for (int i = line_.closed() ? 2 * line_.size() : line_.size() - 1; i > 0; --i) {
    const float speed = speeds_[line_.wrap(i)];
    const float cornering = std::min(square(speed) * bends[line_.wrap(i)] / grip_at(speed), 1.0F);
    const float braking =
        std::max(grip_at(speed) * std::sqrt(1 - square(cornering)) + gravity * rise(i - 1), 0.0F);
    float& before = speeds_[line_.wrap(i - 1)];
    before = std::min(before, std::sqrt(square(speed) + 2 * braking * line_[i - 1].step));
  }
}

float Guide::speed_at(float distance) const {
  const auto [index, share] = line_.index_at(distance);
  return glm::mix(speeds_[index], speeds_[line_.wrap(index + 1)], share);
}

}  // namespace hairpin::ai
