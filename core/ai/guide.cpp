#include "core/ai/guide.hpp"

namespace hairpin::ai {
namespace {

/// A little is kept in hand, so that a driver who is late or wide can still make it up.
constexpr float braking_share = 0.9F;
constexpr float cornering_share = 0.985F;

/// The fastest speed at which the car holds a bend of this curvature. `crest` is the road's own
/// curvature over a rise, which makes the car light.
float corner_speed(const sim::Performance& car, float bend, float crest) {
  float slow = 0;
  float fast = 1.3F * car.top_speed();  // A slipstream or a hill takes it past top speed.
  for (int step = 0; step < 14; ++step) {
    const float speed = (slow + fast) / 2;
    const float weight = 1 - square(speed) * crest / gravity;
    (square(speed) * bend <= cornering_share * car.at(speed).lateral * weight ? slow : fast) =
        speed;
  }
  return std::max(slow, 3.0F);
}

/// The share of the tyres' grip that cornering leaves.
float spare_share(const sim::Performance& car, float speed, float bend) {
  const float used = square(speed) * std::abs(bend) / car.at(std::max(speed, 10.0F)).lateral;
  return std::sqrt(std::max(1 - square(used), 0.0F));
}

float rise_after(const RacingLine& line, int i) {
  return (line[i + 1].position.z - line[i].position.z) / std::max(line[i].step, 0.1F);
}

}  // namespace

Route::Route(const track::Road& road, Lane lane, float car_width, const sim::Performance& car)
    : line_(road, car_width, lane) {
  const float grip = at_edge(lane) ? 0.7F : 1;
  std::vector<float> crests;
  for (int i = 0; i < line_.size(); ++i) {
    const float fall = rise_after(line_, i - 2) - rise_after(line_, i + 1);
    crests.push_back(std::max(fall, 0.0F) / (3 * std::max(line_[i].step, 1.0F)));
    speeds_.push_back(corner_speed(car, std::abs(line_[i].curvature) / grip, crests.back()));
  }
  // Twice round, so that braking for the first corner reaches back over the line.
  for (int i = line_.closed() ? 2 * line_.size() : line_.size() - 1; i > 0; --i) {
    const float speed = speeds_[line_.wrap(i)];
    const float weight = std::max(1 - square(speed) * crests[line_.wrap(i)] / gravity, 0.0F);

    const float braking = braking_share * grip * weight * car.at(speed).brake *
                              spare_share(car, speed, line_[i].curvature / grip) +
                          gravity * rise_after(line_, i - 1);
    float& before = speeds_[line_.wrap(i - 1)];
    before = std::min(before,
                      std::sqrt(square(speed) + 2 * std::max(braking, 0.0F) * line_[i - 1].step));
  }
}

float Route::speed_at(float distance) const {
  const auto [index, share] = line_.index_at(distance);
  return glm::mix(speeds_[index], speeds_[line_.wrap(index + 1)], share);
}

std::vector<float> Route::lap_speeds(const sim::Performance& car) const {
  std::vector<float> speeds = speeds_;
  speeds[0] = line_.closed() ? std::min(speeds[0], car.top_speed()) : 0;
  for (int i = 0; i < (line_.closed() ? 2 * line_.size() : line_.size() - 1); ++i) {
    const float speed = speeds[line_.wrap(i)];
    const float push = std::min(car.at(speed).accelerate,
                                car.at(speed).brake * spare_share(car, speed, line_[i].curvature));
    float& after = speeds[line_.wrap(i + 1)];
    after = std::min(after, std::sqrt(square(speed) + 2 * push * line_[i].step));
  }
  return speeds;
}

Guide::Guide(const track::Road& road, const sim::CarSettings& car, float grip)
    : performance_(sim::measure(car, grip)) {
  for (const Lane lane : all_lanes) {
    routes_.emplace_back(road, lane, car.size.y, performance_);
  }
}

}  // namespace hairpin::ai
