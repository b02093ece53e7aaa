#include "core/modes/circuit/bends.hpp"

#include <algorithm>

namespace hairpin::circuit {
namespace {

constexpr float bend_step = 10;              // m
constexpr float least_bend = 1.0F / 250;     // 1/m. Anything gentler is a straight.
constexpr float least_corner_angle = 0.35F;  // rad

}  // namespace

Bends::Bends(const track::Road& road) : road_(road) {
  const auto steps = static_cast<int>(road.length() / bend_step) + 1;
  curvatures_.reserve(steps);
  for (int step = 0; step < steps; ++step) {
    const float from = static_cast<float>(step) * bend_step;
    curvatures_.push_back(
        angle_between(road.section(from).forward, road.section(from + bend_step).forward) /
        bend_step);
  }
  find_corners();
}

void Bends::find_corners() {
  float turned = 0;
  for (std::size_t step = 0; step <= curvatures_.size(); ++step) {
    const float curvature = step < curvatures_.size() ? curvatures_[step] : 0;
    if (std::abs(curvature) < least_bend || curvature * turned < 0) {
      if (std::abs(turned) >= least_corner_angle) {
        corners_.push_back(std::min(static_cast<float>(step) * bend_step, road_.length()));
      }
      turned = 0;
    }
    turned += std::abs(curvature) < least_bend ? 0 : curvature * bend_step;
  }
}

float Bends::curvature_at(float distance) const {
  const auto step = static_cast<std::size_t>(road_.wrap(distance) / bend_step);
  return curvatures_[std::min(step, curvatures_.size() - 1)];
}

int Bends::turn_near(float distance) const {
  constexpr int steps_behind = 1;
  constexpr int steps_ahead = 4;
  float sharpest = 0;
  for (int step = -steps_behind; step <= steps_ahead; ++step) {
    const float curvature = curvature_at(distance + static_cast<float>(step) * bend_step);
    sharpest = std::abs(curvature) > std::abs(sharpest) ? curvature : sharpest;
  }
  return static_cast<int>(sharpest >= least_bend) - static_cast<int>(sharpest <= -least_bend);
}

float Bends::speed_for(float distance, float cornering, float braking) const {
  constexpr float past_any_top_speed = 150;  // m/s
  constexpr int steps_ahead = 100;
  float least = square(past_any_top_speed);
  for (int step = 0; step < steps_ahead; ++step) {
    const float ahead = static_cast<float>(step) * bend_step;
    const float curvature = std::max(std::abs(curvature_at(distance + ahead)), 1e-6F);
    least = std::min(least, cornering / curvature + 2 * braking * ahead);
  }
  return std::sqrt(least);
}

int Bends::corners_before(double distance) const {
  const double laps = road_.closed() ? std::floor(distance / road_.length()) : 0;
  const auto on_this_lap =
      std::ranges::upper_bound(corners_, road_.wrap(distance)) - corners_.begin();
  return static_cast<int>(laps) * static_cast<int>(corners_.size()) + static_cast<int>(on_this_lap);
}

}  // namespace hairpin::circuit
