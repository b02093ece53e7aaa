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
  const float turned =
      std::fmod(std::abs(static_cast<float>(now.race.status(now.racer).rider.spun)) / 1000, pi);
  const bool under_way = turned > 0.4F;
  return under_way ? turned < pi - 0.1F
                   : seconds_to_land(now) >
                         pi / sim::spin_rate + 0.25F + 0.6F * (1 - now.entrant().skill);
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

}  // namespace

sim::Controls ride_slope(const Outlook& now, RoverMemory& memory) {
  const sim::CarState& board = now.car();
  const sim::BoardSettings& settings = *now.body().board;
  const float speed = board.speed();
  const bool shows_off = now.race.settings().goal == track::Goal::score;
  memory.shift =
      approach(memory.shift, shows_off ? 0.3F * memory.lane : memory.lane, 2 * sim::tick_seconds);
  const Bearing bearing = follow_trail(now, memory, 3.5F + 0.42F * speed);

  sim::Controls controls;
  if (now.race.status(now.racer).rider.air_ticks > 0) {
    controls.set_steer(shows_off && spins(now) ? (now.racer % 2 == 0 ? 1.0F : -1.0F) : 0);
    return with_recovery(now, memory, true, controls);
  }
  const Vec2 nose = glm::normalize(Vec2(board.pose.forward()) + 1e-6F) *
                    (board.forward_speed() < -1 ? -1.0F : 1.0F);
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
  return with_recovery(now, memory, bearing.progressed || wanted == 0, controls);
}

}  // namespace hairpin::ai
