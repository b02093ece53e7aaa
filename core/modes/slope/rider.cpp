// The slope's AI follows the trail, and spins off each jump where that scores.

#include "core/ai/wayfinding.hpp"
#include "core/bodies/snowboard/snowboard.hpp"
#include "core/modes/slope/mode.hpp"

namespace hairpin::slope {
namespace {

const snowboard::Snowboard& snowboard_of(const ai::CountrySituation& now) {
  return now.race.body<snowboard::Snowboard>(now.racer);
}

/// A rider cannot back up, so one who has not `progressed` for a while asks for a reset.
snowboard::Controls with_reset(const ai::CountrySituation& now, ai::CountryMemory& memory,
                               bool progressed, snowboard::Controls controls) {
  memory.recovery.count(progressed || now.standing().reset_ticks > 0, false);
  controls.buttons.set(snowboard::Button::reset, memory.recovery.wants_reset());
  return controls;
}

float seconds_to_land(const ai::CountrySituation& now) {
  constexpr float step = 0.05F;
  const snowboard::State& board = snowboard_of(now).state();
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
bool spins(const ai::CountrySituation& now) {
  const snowboard::State& board = snowboard_of(now).state();
  const bool in_line = std::abs(glm::dot(board.velocity, board.pose.left())) <
                       0.14F * std::abs(board.forward_speed());
  return in_line ? seconds_to_land(now) >
                       pi / snowboard::spin_rate + 0.25F + 0.6F * (1 - now.entrant().skill)
                 : std::abs(board.controls.lean.get()) == 1 && board.air_ticks > 1;
}

/// Whether the lip of a jump is near enough to crouch for, and not yet so near as to spring from.
bool sees_a_lip(const ai::CountrySituation& now, const ai::CountryMemory& memory) {
  constexpr float lip = -0.035F;  // 1/m
  const int reach = 1 + static_cast<int>(0.7F * now.state().speed() / ai::Trail::spacing);
  for (int step = 2; step <= reach; ++step) {
    if (now.map().trail->dip_at(memory.station + step) < lip) {
      return true;
    }
  }
  return false;
}

/// Between two walls, the way to go from one to the other, steeply enough to clear their lips.
std::optional<Vec2> way_up_a_wall(const ai::CountrySituation& now,
                                  const ai::CountryMemory& memory) {
  constexpr float half_width = 12;  // m
  constexpr float least_wall = 5;   // m
  constexpr float attack = 0.95F;   // rad from the fall line
  const ai::Trail& trail = *now.map().trail;
  const ai::Trail::Point& here = trail[memory.station];
  const Vec2 left = left_of(here.heading);
  for (const Vec3 floor : {here.position, trail[memory.station + 7].position}) {
    for (const float side : {-half_width, half_width}) {
      if (now.race.track().terrain.ground(Vec2(floor) + side * left).height <
          floor.z + least_wall) {
        return std::nullopt;
      }
    }
  }
  const bool too_slow = now.state().speed() < 11 && now.state().pose.up().z > 0.9F;
  if (too_slow || std::abs(glm::dot(now.place() - Vec2(here.position), left)) > half_width) {
    return std::nullopt;
  }
  const float across = glm::dot(Vec2(now.state().velocity), left);
  return maths::cos(attack) * here.heading + std::copysign(maths::sin(attack), across) * left;
}

snowboard::Controls ride_slope(const ai::CountrySituation& now, ai::CountryMemory& memory) {
  const snowboard::State& board = snowboard_of(now).state();
  const snowboard::Settings& settings = snowboard_of(now).settings();
  const float speed = board.speed();
  const bool shows_off = now.race.settings().goal == track::Goal::score;
  memory.shift = approach(memory.shift, memory.lane, 2 * physics::tick_seconds);
  const ai::Bearing bearing = follow_trail(now, memory, 3.5F + 0.42F * speed);

  snowboard::Controls controls;
  if (board.air_ticks > 0) {
    controls.lean.set(shows_off && spins(now) ? (now.racer % 2 == 0 ? 1.0F : -1.0F) : 0);
    return with_reset(now, memory, true, controls);
  }
  const Vec2 nose = glm::normalize(Vec2(board.pose.forward()) + 1e-6F) *
                    (board.forward_speed() < -1 ? -1.0F : 1.0F);
  if (const auto way = shows_off ? way_up_a_wall(now, memory) : std::nullopt) {
    const bool on_the_flat = board.pose.up().z > 0.8F;
    controls.buttons.set(snowboard::Button::edge_assist, true);
    controls.lean.set(on_the_flat ? 3 * angle_between(nose, *way) : 0);
    controls.tuck.set(1);
    return with_reset(now, memory, bearing.progressed, controls);
  }
  const Vec2 to_aim = bearing.aim - now.place();
  const float angle = angle_between(glm::normalize(nose + 0.1F * Vec2(board.velocity)), to_aim);
  const float bend =
      2 * maths::sin(std::clamp(angle, -pi / 2, pi / 2)) / std::max(glm::length(to_aim), 2.0F);
  const float hold = settings.edge_grip * gravity * board.pose.up().z;
  const bool at_the_end = memory.station + 1 == now.map().trail->size();
  const float wanted =
      at_the_end && now.race.course().event.checkpoints.empty()
          ? 0
          : std::min(bearing.speed,
                     std::max(std::sqrt(0.9F * hold / (std::abs(bend) + 1e-4F)), 3.0F));
  const float tuck =
      std::abs(angle) < 1.2F && speed < wanted - 1 ? glm::mix(0.2F, 1.0F, now.entrant().skill) : 0;
  controls.tuck.set(speed < 5 && tuck > 0 ? 1 : tuck);
  controls.brake.set(0.4F * (speed - wanted));
  const float tightest = 1.2F * hold / (square(speed) + 1);
  controls.lean.set(speed < 3 ? 2 * angle
                              : std::clamp(bend, -tightest, tightest) * settings.tightest_radius /
                                    (1 - 0.3F * controls.tuck.get()));
  controls.buttons.set(snowboard::Button::crouch, shows_off && sees_a_lip(now, memory));
  return with_reset(now, memory, bearing.progressed || wanted == 0, controls);
}

class Riders : public ai::CountryDrivers {
 public:
  using CountryDrivers::CountryDrivers;

 private:
  physics::PackedControls idle(bool stops) const override {
    snowboard::Controls controls;
    controls.buttons.set(snowboard::Button::edge_assist, true);
    controls.brake.set(stops ? 1 : 0);
    return controls;
  }

  physics::PackedControls drive_on(const ai::CountrySituation& now,
                                   ai::CountryMemory& memory) override {
    return ride_slope(now, memory);
  }
};

}  // namespace

std::unique_ptr<ai::Drivers> make_drivers(const race::Race& race) {
  return std::make_unique<Riders>(race);
}

ai::Guides make_guides(const track::Track& track, const race::Settings& settings,
                       const std::filesystem::path& /*cache*/) {
  constexpr float margin = 70;  // m
  const auto map = std::make_shared<const ai::CountryMap>(
      ai::map_with_trail(track, track.event(settings.event), {.cell = 3, .slides = true}, margin));
  // A rider who is out for points takes every jump at full speed.
  const float crest = settings.goal == track::Goal::score ? 9 : 1.7F;
  return ai::guides_by_grip(settings, [&](const physics::Body& body, float grip) {
    const snowboard::Settings& board = body.as<snowboard::Snowboard>().settings();
    const ai::TrailLimits limits{
        0.62F * board.edge_grip * gravity, 0.8F * board.brake_friction * gravity, crest, 6,
        [](track::Surface surface) { return surface == track::Surface::snow ? 1 : 0.6F; }};
    return ai::Guide(grip, map, {}, ai::trail_speeds(map->trail, track, limits));
  });
}

}  // namespace hairpin::slope
