// Down a slope on a board: along the trail, and with a spin off each jump where that scores.

#include "core/ai/handling.hpp"
#include "core/ai/wayfinding.hpp"
#include "core/sim/board.hpp"

namespace hairpin::ai {
namespace {

float seconds_to_land(const Outlook& now) {
  constexpr float step = 0.05F;
  const sim::CarState& board = now.car();
  for (int steps = 1; steps < 80; ++steps) {
    const float seconds = step * static_cast<float>(steps);
    const Vec3 at = board.pose.position + 0.95F * board.velocity * seconds -
                    gravity / 2 * square(seconds) * z_axis;
    if (at.z < now.race.track().ground_below(at).height) {
      return seconds - step;
    }
  }
  return 80 * step;
}

/// It begins a half turn only if it has time to end it; a poorer rider wants more.
bool spins(const Outlook& now) {
  const sim::CarState& board = now.car();
  const bool in_line = std::abs(glm::dot(board.velocity, board.pose.left())) <
                       0.14F * std::abs(board.forward_speed());
  return in_line
             ? seconds_to_land(now) > pi / sim::spin_rate + 0.25F + 0.6F * (1 - now.entrant().skill)
             : std::abs(board.controls.steer()) == 1 &&
                   now.race.status(now.racer).rider.air_ticks > 1;
}

/// Whether the lip of a jump is near enough to crouch for, and not yet so near as to spring from.
bool sees_a_lip(const Outlook& now, const RoverMemory& memory) {
  constexpr float lip = -0.035F;  // 1/m
  const int reach = 1 + static_cast<int>(0.7F * now.car().speed() / Trail::spacing);
  for (int step = 2; step <= reach; ++step) {
    if (now.map().trail->dip_at(memory.station + step) < lip) {
      return true;
    }
  }
  return false;
}

/// Between two walls, the way to go from one to the other, steeply enough to clear their lips.
std::optional<Vec2> way_up_a_wall(const Outlook& now, const RoverMemory& memory) {
  constexpr float half_width = 12;  // m
  constexpr float least_wall = 5;   // m
  constexpr float attack = 0.95F;   // rad from the fall line
  const Trail& trail = *now.map().trail;
  const Trail::Point& here = trail[memory.station];
  const Vec2 left = left_of(here.heading);
  for (const Vec3 floor : {here.position, trail[memory.station + 7].position}) {
    for (const float side : {-half_width, half_width}) {
      if (now.race.track().terrain.ground(Vec2(floor) + side * left).height <
          floor.z + least_wall) {
        return std::nullopt;
      }
    }
  }
  const bool too_slow = now.car().speed() < 11 && now.car().pose.up().z > 0.9F;
  if (too_slow || std::abs(glm::dot(now.place() - Vec2(here.position), left)) > half_width) {
    return std::nullopt;
  }
  const float across = glm::dot(Vec2(now.car().velocity), left);
  return std::cos(attack) * here.heading + std::copysign(std::sin(attack), across) * left;
}

}  // namespace

sim::Controls ride_slope(const Outlook& now, RoverMemory& memory) {
  const sim::CarState& board = now.car();
  const sim::BoardSettings& settings = *now.body().board;
  const float speed = board.speed();
  const bool shows_off = now.race.settings().goal == track::Goal::score;
  memory.shift = approach(memory.shift, memory.lane, 2 * sim::tick_seconds);
  const Bearing bearing = follow_trail(now, memory, 3.5F + 0.42F * speed);

  sim::Controls controls;
  if (now.race.status(now.racer).rider.air_ticks > 0) {
    controls.set_steer(shows_off && spins(now) ? (now.racer % 2 == 0 ? 1.0F : -1.0F) : 0);
    return with_recovery(now, memory, bearing.aim, true, controls);
  }
  const Vec2 nose = glm::normalize(Vec2(board.pose.forward()) + 1e-6F) *
                    (board.forward_speed() < -1 ? -1.0F : 1.0F);
  if (const auto way = shows_off ? way_up_a_wall(now, memory) : std::nullopt) {
    const bool on_the_flat = board.pose.up().z > 0.8F;
    controls = sim::Controls::assisted();
    controls.set_steer(on_the_flat ? 3 * angle_between(nose, *way) : 0);
    controls.set_throttle(1);
    return with_recovery(now, memory, bearing.aim, bearing.progressed, controls);
  }
  const Vec2 to_aim = bearing.aim - now.place();
  const float angle = angle_between(glm::normalize(nose + 0.1F * Vec2(board.velocity)), to_aim);
  const float bend =
      2 * std::sin(std::clamp(angle, -pi / 2, pi / 2)) / std::max(glm::length(to_aim), 2.0F);
  const float hold = settings.edge_grip * gravity * board.pose.up().z;
  const bool at_the_end = memory.station + 1 == now.map().trail->size();
  const float wanted =
      at_the_end && now.race.course().event.checkpoints.empty()
          ? 0
          : std::min(bearing.speed,
                     std::max(std::sqrt(0.9F * hold / (std::abs(bend) + 1e-4F)), 3.0F));
  const float tuck =
      std::abs(angle) < 1.2F && speed < wanted - 1 ? glm::mix(0.2F, 1.0F, now.entrant().skill) : 0;
  controls.set_throttle(speed < 5 && tuck > 0 ? 1 : tuck);
  controls.set_brake(0.4F * (speed - wanted));
  const float tightest = 1.2F * hold / (square(speed) + 1);
  controls.set_steer(speed < 3 ? 2 * angle
                               : std::clamp(bend, -tightest, tightest) * settings.tightest_radius /
                                     (1 - 0.3F * controls.throttle()));
  controls.set(sim::Button::handbrake, shows_off && sees_a_lip(now, memory));
  return with_recovery(now, memory, bearing.aim, bearing.progressed || wanted == 0, controls);
}

}  // namespace hairpin::ai
