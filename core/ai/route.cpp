#include "core/ai/route.hpp"

namespace hairpin::ai {
namespace {

/// A little is kept in hand, so that a driver who is late or wide can still make it up.
constexpr float braking_share = 0.9F;
constexpr float cornering_share = 0.985F;

/// The fastest speed at which the car holds a bend of this curvature. `crest` is the road's own
/// curvature over a rise, which makes the car light.
float corner_speed(const car::Performance& car, float bend, float crest) {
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
float spare_share(const car::Performance& car, float speed, float bend) {
  const float used = square(speed) * std::abs(bend) / car.at(std::max(speed, 10.0F)).lateral;
  return std::sqrt(std::max(1 - square(used), 0.0F));
}

float rise_after(const RacingLine& line, int i) {
  return (line[i + 1].position.z - line[i].position.z) / std::max(line[i].step, 0.1F);
}

}  // namespace

Route::Route(std::shared_ptr<const RacingLine> line, const car::Performance& car, float grip,
             std::span<const float> caps)
    : line_(std::move(line)) {
  const RacingLine& path = *line_;
  std::vector<float> crests;
  for (int i = 0; i < path.size(); ++i) {
    const float fall = rise_after(path, i - 2) - rise_after(path, i + 1);
    crests.push_back(std::max(fall, 0.0F) / (3 * std::max(path[i].step, 1.0F)));
    speeds_.push_back(corner_speed(car, std::abs(path[i].curvature) / grip, crests.back()));
    speeds_[i] = caps.empty() ? speeds_[i] : std::min(speeds_[i], caps[i]);
  }
  // Twice round, so that braking for the first corner reaches back over the line.
  for (int i = path.closed() ? 2 * path.size() : path.size() - 1; i > 0; --i) {
    const float speed = speeds_[path.wrap(i)];
    const float weight = std::max(1 - square(speed) * crests[path.wrap(i)] / gravity, 0.0F);

    const float braking = braking_share * grip * weight * car.at(speed).brake *
                              spare_share(car, speed, path[i].curvature / grip) +
                          gravity * rise_after(path, i - 1);
    float& before = speeds_[path.wrap(i - 1)];
    before =
        std::min(before, std::sqrt(square(speed) + 2 * std::max(braking, 0.0F) * path[i - 1].step));
  }
}

std::vector<float> Route::lap_speeds(const car::Performance& car) const {
  const RacingLine& path = *line_;
  std::vector<float> speeds = speeds_;
  speeds[0] = path.closed() ? std::min(speeds[0], car.top_speed()) : 0;
  for (int i = 0; i < (path.closed() ? 2 * path.size() : path.size() - 1); ++i) {
    const float speed = speeds[path.wrap(i)];
    const float push = std::min(car.at(speed).accelerate,
                                car.at(speed).brake * spare_share(car, speed, path[i].curvature));
    float& after = speeds[path.wrap(i + 1)];
    after = std::min(after, std::sqrt(square(speed) + 2 * push * path[i].step));
  }
  return speeds;
}

}  // namespace hairpin::ai
