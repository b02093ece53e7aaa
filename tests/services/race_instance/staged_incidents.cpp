#include "tests/services/race_instance/staged_incidents.hpp"

#include "tests/services/race_instance/simulated_race.hpp"

namespace hairpin::test {
namespace {

constexpr float corner_at = 800;      // m along the road
constexpr float steering_lag = 0.5F;  // s by which a car follows the line that its driver aims for
constexpr float half_width = 7;       // m
constexpr float action_at = 480;      // m: where a script on the straight begins

/// A long straight, a corner to the left (`side` 1) or the right, and a way out.
TrackPointer road_with_corner(double radius, double side) {
  const double turn = 2.4 * radius;
  const double length = corner_at + turn + 100;
  const auto point = [&](double share) {
    const double along = share * length;
    const double angle = std::clamp(along - corner_at, 0.0, turn) / radius;
    const double after = std::max(along - corner_at - turn, 0.0);
    return glm::dvec2(
        std::min<double>(along, corner_at) + radius * std::sin(angle) + after * std::cos(angle),
        side * (radius * (1 - std::cos(angle)) + after * std::sin(angle)));
  };
  return track_from(csv_of(static_cast<int>(length / 4), point),
                    {.width = 2 * half_width, .closed = false, .title = "Stage"});
}

/// What one driver sees. Offsets are toward the inside of the corner.
struct Sight {
  float leader_at = 0;  ///< m along the road
  float own_at = 0;
  float leader_speed = 0;

  float gap() const { return leader_at - own_at; }  ///< Between centres.
};

struct Aim {
  float offset = 0;
  float speed = 0;
  bool stamps_on_the_brake = false;
};

using Driver = std::function<Aim(const Sight&)>;

struct Script {
  std::optional<int> at_fault;  ///< 0 is the leader, and 1 the follower.
  Driver leader;
  Driver follower;
};

/// The figures that one run of a script is drawn with.
struct Draw {
  Random random;
  float radius = random.uniform(30, 65);
  float speed = random.uniform(27, 33);
  float corner_speed = std::sqrt(random.uniform(6, 7.5F) * radius);
  float braking = random.uniform(5.5F, 7.5F);

  float operator()(float low, float high) { return random.uniform(low, high); }

  /// The speed of a driver who brakes in good time for the corner.
  float pace(float at) const {
    return std::min(speed,
                    std::sqrt(square(corner_speed) + 2 * braking * std::max(corner_at - at, 0.0F)));
  }
};

float moving(float from, float to, float at, float start, float length) {
  return glm::mix(from, to, std::clamp((at - start) / length, 0.0F, 1.0F));
}

/// Keeps a gap, but stays well back until both cars have found their lines.
float following(const Sight& sight, float gap) {
  const float wanted = moving(20, gap, sight.leader_at, 150, 100);
  return sight.leader_speed + std::clamp(0.8F * (sight.gap() - wanted), -5.0F, 5.0F);
}

Driver holding(const Draw& draw, float offset) {
  return [=](const Sight& sight) { return Aim{offset, draw.pace(sight.own_at)}; };
}

Script missed_braking_point(Draw draw) {
  const float line = draw(-4, 0);
  const float gap = draw(9, 16);
  const float aside = draw(-0.6F, 0.6F);
  return {1, holding(draw, line), [=](const Sight& sight) {
            const bool should_brake =
                sight.leader_at > action_at && draw.pace(sight.leader_at) < draw.speed;
            return Aim{line + aside, should_brake ? draw.speed - 2 : following(sight, gap)};
          }};
}

Script shunt_on_the_straight(Draw draw) {
  const float line = draw(-4, 4);
  const float closing = draw(3, 9);
  return {
      1, holding(draw, line), [=](const Sight& sight) {
        return Aim{line, sight.leader_at < action_at ? following(sight, 15) : draw.speed + closing};
      }};
}

/// The leader sweeps from the outside to the apex, and the follower lunges for that spot.
Script dive_bomb(Draw draw) {
  const float closing = draw(5, 9);
  const float overlap = draw(1.5F, 3.5F);
  return {1,
          [=](const Sight& sight) {
            return Aim{moving(-4, 5, sight.own_at, corner_at - 25, 55), draw.pace(sight.own_at)};
          },
          [=](const Sight& sight) {
            const float seconds_left = (corner_at + 28 - sight.leader_at) / draw.corner_speed;
            const float gap = overlap + closing * std::min(seconds_left, 3.0F);
            return Aim{3.5F, following(sight, gap) + (seconds_left < 3 ? closing : 0)};
          }};
}

/// Two cars run side by side, and then each moves toward the other by its own amount.
Script converging(Draw draw, float start, std::array<float, 2> moves, std::optional<int> at_fault) {
  const float side = draw(0, 1) < 0.5F ? -1 : 1;
  const float gap = draw(-1.5F, 2);
  const float apart = draw(1.5F, 2.1F);
  const float length = draw(2, 3.5F) * draw.pace(start);
  return {at_fault,
          [=](const Sight& sight) {
            return Aim{side * moving(apart, apart - moves[0], sight.own_at, start, length),
                       draw.pace(sight.own_at)};
          },
          [=](const Sight& sight) {
            return Aim{-side * moving(apart, apart - moves[1], sight.own_at, start, length),
                       following(sight, gap)};
          }};
}

Script squeeze_at(Draw draw, float start) {
  const int mover = draw.random.below(2);
  return converging(draw, start, {mover == 0 ? 5.0F : 0, mover == 1 ? 5.0F : 0}, mover);
}

Script squeeze_on_the_straight(Draw draw) {
  return squeeze_at(draw, action_at);
}

Script squeeze_in_the_corner(Draw draw) {
  return squeeze_at(draw, corner_at + 5);
}

Script side_by_side(Draw draw) {
  const float start = draw(0, 1) < 0.5F ? action_at : corner_at;
  return converging(draw, start, {draw(3, 4.5F), draw(3, 4.5F)}, std::nullopt);
}

/// The follower brakes as hard as it can, a human's reaction time after it sees the car slow.
Script brake_test(Draw draw) {
  const float line = draw(-4, 4);
  const float gap = draw(6.5F, 10);
  const int reaction_ticks = static_cast<int>(draw(0.5F, 0.9F) * physics::ticks_per_second);
  return {0,
          [=](const Sight& sight) {
            return Aim{line, draw.pace(sight.own_at), sight.own_at > action_at};
          },
          [=, ticks_seen = 0](const Sight& sight) mutable {
            const bool slows = sight.leader_at > action_at && sight.leader_speed < draw.speed - 1;
            ticks_seen += slows ? 1 : 0;
            return Aim{line, sight.leader_at > action_at ? draw.speed : following(sight, gap),
                       ticks_seen > reaction_ticks};
          }};
}

/// The leader runs onto the grass, slows, and comes back as the follower arrives.
Script blind_rejoin(Draw draw) {
  const float side = draw(0, 1) < 0.5F ? -1 : 1;
  const float crawl = draw(11, 15);
  const float line = side * draw(4.5F, 5.5F);
  const float seconds_late = draw(0.1F, 0.6F);
  const float back_at = action_at + 25;
  return {0,
          [=](const Sight& sight) {
            const float grass = side * (half_width + 2.8F);
            return Aim{sight.own_at < action_at
                           ? moving(line, grass, sight.own_at, action_at - 130, 50)
                           : moving(grass, line, sight.own_at, action_at, 25),
                       std::min(draw.pace(sight.own_at), moving(20, crawl, sight.own_at, 250, 60))};
          },
          [=](const Sight& sight) {
            constexpr float closing = 12;  // m/s
            const float seconds_left = (back_at - sight.leader_at) / crawl + seconds_late;
            const float gap = 4.5F + closing * std::min(seconds_left, 6.0F);
            return Aim{line, following(sight, gap) + (seconds_left < 6 ? closing : 0)};
          }};
}

/// The follower is about to pass, and the leader swerves into its path.
Script late_block(Draw draw) {
  const float side = draw(0, 1) < 0.5F ? -1 : 1;
  const float closing = draw(4, 7);
  const float length = draw(0.9F, 1.3F) * draw.speed;
  return {
      0,
      [=](const Sight& sight) {
        return Aim{side * moving(2, -2, sight.own_at, action_at, length), draw.pace(sight.own_at)};
      },
      [=](const Sight& sight) {
        const float seconds_left =
            (action_at + 0.7F * length - sight.leader_at) / draw.speed + steering_lag;
        const float gap = 4 + closing * std::min(seconds_left, 4.0F);
        return Aim{-2 * side, following(sight, gap) + (seconds_left < 4 ? closing : 0)};
      }};
}

/// Works the controls to reach what a driver aims for. The trim learns what holds a speed.
struct ScriptedPilot {
  Driver driver;
  float side = 1;
  float pedal_trim = 0;

  physics::PackedControls operator()(const race::Race& race, int seat) {
    const track::RoadPlace leader = race.readings(0).place.value_or(track::RoadPlace());
    const track::RoadPlace place = race.readings(seat).place.value_or(track::RoadPlace());
    const physics::BodyState& own = race.state(seat);
    const Aim aim = driver({leader.distance, place.distance, race.state(0).speed()});
    if (!race.started()) {
      return pedals(0);
    }
    const float ahead = 5 + 0.5F * own.speed();
    const Vec3 target = race.track().road.section(place.distance + ahead).point(side * aim.offset);
    const Vec2 heading = Vec2(own.velocity) + (1 + own.speed()) * Vec2(own.pose.forward());
    const float error = angle_between(heading, Vec2(target - own.pose.position));
    // The leader sets off gently, so that any car can keep up.
    const auto most_speed = static_cast<float>((seat == 0 ? 2 : 4) * race.seconds());
    const float short_by = std::min(aim.speed, most_speed) - own.speed();
    pedal_trim = std::clamp(pedal_trim + short_by * physics::tick_seconds, -0.4F, 0.6F);
    const float pedal = pedal_trim + short_by;
    // At a crawl, the brake would select reverse.
    if (own.speed() < 3 && (aim.stamps_on_the_brake || pedal < 0)) {
      return pedals(0);
    }
    return aim.stamps_on_the_brake ? pedals(0, 1, 4 * error)
                                   : pedals(std::clamp(pedal, 0.0F, 1.0F),
                                            std::clamp(-pedal / 2, 0.0F, 1.0F), 4 * error);
  }
};

StagedContact stage(std::string name, Script (*write)(Draw), Random& random,
                    netcode::NetworkFaults link) {
  const Draw draw{Random(random.next())};
  const float side = random.below(2) == 0 ? -1 : 1;
  const TrackPointer track = road_with_corner(draw.radius, side);
  const std::vector<std::string> cars = catalogue::shipped_ids();
  race::Settings settings =
      settings_on(*track, 2, 0, 1, cars.at(random.below(static_cast<int>(cars.size()))));
  settings.seed = static_cast<std::uint32_t>(random.next());
  SimulatedRace race(race_spec(track, settings));
  const Script script = write(draw);
  const netcode::RaceClient* witness = nullptr;
  for (const int seat : {0, 1}) {
    SimulatedRace::Player& player = race.join(seat, link);
    player.pilot = ScriptedPilot{seat == 0 ? script.leader : script.follower, side};
    witness = &player.client;
  }
  StagedContact contact{std::move(name), script.at_fault, {}};
  for (int second = 0; second < 70 && !contact.incident && !race.report; ++second) {
    race.run(1);
    const std::vector<race::Incident> seen = race::incidents_among(witness->events(), 2);
    if (const auto found =
            std::ranges::find(seen, race::IncidentKind::contact, &race::Incident::kind);
        found != seen.end()) {
      contact.incident = *found;
    }
  }
  return contact;
}

}  // namespace

std::optional<int> StagedContact::blamed() const {
  return incident && incident->is_blamed() ? std::optional<int>(incident->racer) : std::nullopt;
}

std::vector<StagedContact> stage_contacts(std::uint32_t seed, netcode::NetworkFaults link) {
  const std::vector<std::pair<std::string, Script (*)(Draw)>> scripts{
      {"missed braking point", missed_braking_point},
      {"shunt on the straight", shunt_on_the_straight},
      {"dive", dive_bomb},
      {"squeeze on the straight", squeeze_on_the_straight},
      {"squeeze in the corner", squeeze_in_the_corner},
      {"side by side", side_by_side},
      {"brake test", brake_test},
      {"rejoin", blind_rejoin},
      {"late block", late_block}};
  Random random(seed);
  std::vector<StagedContact> contacts;
  contacts.reserve(scripts.size());
  for (const auto& [name, write] : scripts) {
    contacts.push_back(stage(fmt::format("{}, seed {}", name, seed), write, random, link));
  }
  return contacts;
}

std::string misjudged(const std::vector<StagedContact>& contacts) {
  std::string lines;
  for (const StagedContact& contact : contacts) {
    if (const auto& incident = contact.incident; !contact.is_right()) {
      lines += fmt::format("{}: {}\n", contact.script,
                           incident ? race::describe(incident->kind, incident->cause,
                                                     incident->racer == 0 ? "leader" : "follower",
                                                     incident->racer == 0 ? "follower" : "leader")
                                    : "no contact");
    }
  }
  return lines;
}

}  // namespace hairpin::test
