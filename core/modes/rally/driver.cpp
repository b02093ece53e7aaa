// The rally's AI follows the trail and goes round slower cars. An aggressive driver rams them.

#include "core/ai/handling.hpp"
#include "core/ai/wayfinding.hpp"
#include "core/modes/rally/mode.hpp"

namespace hairpin::rally {
namespace {

constexpr int ticks_between_glances = 4;
constexpr float ramming_temper = 0.75F;
constexpr float passing_gap = 3;  // m between the middles of two cars

/// A rival in the driver's own terms.
struct Rival {
  float ahead = 0;  ///< m along the trail
  float shift = 0;  ///< m to the left of it
  float speed = 0;  ///< m/s along it
};

/// A driver rams for a few seconds in every so many, and only with a car that can take it.
bool is_out_to_ram(const ai::CountrySituation& now) {
  constexpr int mood_ticks = 4 * physics::ticks_per_second;
  return now.entrant().aggression > ramming_temper && now.state().damage < 0.4F &&
         now.race.seconds() > 8 && (now.race.tick() / mood_ticks + now.racer) % 3 == 0;
}

void mind_the_rivals(const ai::CountrySituation& now, ai::CountryMemory& memory) {
  const ai::Trail::Point& point = (*now.map().trail)[memory.station];
  const float speed = now.state().speed();
  const float own_shift = cross(point.heading, now.place() - Vec2(point.position));
  const bool rams = is_out_to_ram(now);
  float wanted = memory.lane;
  float nearest = 1e3F;
  Vec2 bounds(-point.room, point.room);
  memory.traffic_speed = 100;
  memory.target = -1;
  for (int other = 0; other < now.race.racer_count(); ++other) {
    const physics::BodyState& car = now.race.state(other);
    const Vec2 apart = Vec2(car.pose.position) - now.place();
    if (other == now.racer || car.ghost || now.state().ghost ||
        glm::dot(apart, apart) > square(50.0F)) {
      continue;
    }
    const Vec2 course = ai::course_of(now.state());
    const Rival rival{glm::dot(apart, course), own_shift + cross(course, apart),
                      glm::dot(Vec2(car.velocity), course)};
    const float aside = rival.shift - own_shift;
    if (std::abs(rival.ahead) < 5 && std::abs(aside) < 2 * passing_gap) {
      aside > 0 ? bounds.y = std::min(bounds.y, rival.shift - passing_gap)
                : bounds.x = std::max(bounds.x, rival.shift + passing_gap);
    }
    if (rival.ahead < 3 ||
        rival.ahead > std::min(9 + 2.5F * (speed - rival.speed) + (rams ? 8.0F : 0), nearest) ||
        std::abs(aside) > (rams ? 2 : 0.9F) * passing_gap) {
      continue;
    }
    nearest = rival.ahead;
    if (rams && rival.speed > 8 && speed - rival.speed < 12) {
      memory.target = other;
      wanted = rival.shift;
      memory.traffic_speed = rival.speed + 5;
    } else {
      const float side = std::abs(rival.shift) + passing_gap < point.room ? -aside : -rival.shift;
      memory.target = -1;
      wanted = rival.shift + std::copysign(passing_gap + 0.4F, side);
      memory.traffic_speed = std::max(rival.speed + 0.7F * (rival.ahead - 6), 2.5F);
    }
  }
  wanted = bounds.x < bounds.y ? std::clamp(wanted, bounds.x, bounds.y) : own_shift;
  memory.shift = approach(memory.shift, wanted, 3 * ticks_between_glances * physics::tick_seconds);
}

/// Slow enough, near a hazard that is on the move, for a hit not to wreck the car.
float speed_among_hazards(const ai::CountrySituation& now) {
  constexpr float wary = 17;  // m/s
  float speed = 100;
  for (const track::Hazard& hazard : now.race.track().objects.hazards) {
    const auto place_in = [&](int ticks) {
      return Vec2(physics::hazard_pose(hazard, now.race.scene().fired_at, now.race.tick() + ticks)
                      .position);
    };
    const Vec2 apart = place_in(0) - now.place();
    if (glm::length(apart) < 120 && glm::dot(apart, ai::course_of(now.state())) > 0 &&
        glm::distance(place_in(0), place_in(physics::ticks_per_second)) > 2) {
      speed = std::min(speed, wary + 0.2F * std::max(glm::length(apart) - 45, 0.0F));
    }
  }
  return speed;
}

car::Controls drive_rally(const ai::CountrySituation& now, ai::CountryMemory& memory) {
  const auto& own = now.race.body<car::Car>(now.racer);
  const ai::Bearing bearing = follow_trail(now, memory, 6 + 0.5F * now.state().speed());
  if (now.every(ticks_between_glances)) {
    mind_the_rivals(now, memory);
    memory.traffic_speed = std::min(memory.traffic_speed, speed_among_hazards(now));
  }
  ai::Aim aim{ai::bend_toward(now.state(), bearing.aim), bearing.speed, 0};
  if (memory.target >= 0 && !memory.detour.under_way()) {
    memory.behaviour = ai::Behaviour::attacking;
    aim.speed /= now.pace();
  }
  const float grip = track::traits(now.race.track().terrain.ground(now.place()).surface).grip;
  const float lateral = grip * now.guide.performance().at(20).lateral;
  aim.speed = std::min({aim.speed, memory.traffic_speed,
                        std::max(std::sqrt(lateral / (std::abs(aim.bend) + 1e-4F)), 6.0F)});
  if (memory.station + 1 == now.map().trail->size() &&
      now.race.course().event.checkpoints.empty()) {
    return ai::handle(own.settings(), now.guide.performance(), own.state(), grip,
                      {});  // The tour is over.
  }
  return with_recovery(now, memory, bearing.aim, bearing.progressed,
                       ai::handle(own.settings(), now.guide.performance(), own.state(), grip, aim));
}

class RallyDrivers : public ai::CountryDrivers {
 public:
  using CountryDrivers::CountryDrivers;

 private:
  physics::PackedControls drive_on(const ai::CountrySituation& now,
                                   ai::CountryMemory& memory) override {
    return drive_rally(now, memory);
  }
};

}  // namespace

std::unique_ptr<ai::Drivers> make_drivers(const race::Race& race) {
  return std::make_unique<RallyDrivers>(race);
}

ai::Guides make_guides(const track::Track& track, const race::Settings& settings,
                       const std::filesystem::path& /*cache*/) {
  constexpr float margin = 250;  // m
  const auto map = std::make_shared<const ai::CountryMap>(ai::map_with_trail(
      track, track.event(settings.event), {.clearance = 3.8F, .steepest = 0.4F}, margin));
  return ai::guides_by_grip(settings, [&](const physics::Body& body, float grip) {
    const car::Settings& car = body.as<car::Car>().settings();
    const car::Performance performance = car::measure(car, grip);
    const ai::TrailLimits limits{
        performance.at(20).lateral, performance.at(20).brake, 0.8F,
        3 * car.clearance + 5 * car.axles[0].bump_travel,
        [](track::Surface surface) { return 0.82F * track::traits(surface).grip; }};
    return ai::Guide(grip, map, performance, ai::trail_speeds(map->trail, track, limits));
  });
}

}  // namespace hairpin::rally
