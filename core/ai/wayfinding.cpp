#include "core/ai/wayfinding.hpp"

#include <boost/container/static_vector.hpp>

namespace hairpin::ai {
namespace {

constexpr int ticks_between_surveys = 15;
constexpr float longest_detour = 110;  // m
constexpr float detour_margin = 45;    // m

using NoGos = boost::container::static_vector<track::AvoidedArea, 16>;

/// Finds its station afresh, on the leg that it has to do.
void take_bearings(const CountrySituation& now, CountryMemory& memory) {
  const Trail& trail = *now.map().trail;
  const int passed = now.standing().progress.gates_passed;
  const bool roams = now.race.course().event.checkpoints.empty();
  memory.station = trail.nearest(now.place(), std::max(trail.station_of(passed - 1) - 20, 0),
                                 roams ? trail.size() - 1 : trail.station_of(passed));
  const Trail::Point& point = trail[memory.station];
  memory.shift = cross(point.heading, now.place() - Vec2(point.position));
  memory.lane = std::clamp(0.35F * memory.shift, -4.0F, 4.0F);
  memory.detour.count = 0;
  memory.traffic_speed = 100;
}

/// Against the clock, a racer who ends a run is put back at the start with no reset.
bool has_started_again(const CountrySituation& now, const CountryMemory& memory) {
  constexpr float far_off = 60;  // m
  return now.race.against_the_clock() && now.standing().progress.gates_passed == 0 &&
         glm::distance(now.place(), Vec2((*now.map().trail)[memory.station].position)) > far_off;
}

/// The checkpoint that a car has yet to enter. One that it has just been in is given time to count,
/// since a client hears of that late.
int checkpoint_due(const CountrySituation& now, CountryMemory& memory) {
  constexpr int benefit_of_doubt = 2 * physics::ticks_per_second;
  const std::vector<track::Checkpoint>& checkpoints = now.race.course().event.checkpoints;
  const int next = now.standing().progress.gates_passed;
  if (next < std::ssize(checkpoints) &&
      glm::distance(now.place(), Vec2(checkpoints[next].position)) < checkpoints[next].radius) {
    memory.reached = next;
    memory.reached_at = now.race.tick();
  }
  const bool entered =
      memory.reached == next && now.race.tick() - memory.reached_at < benefit_of_doubt;
  return entered ? next + 1 : next;
}

/// What has stopped or is heavy, and hazards as they will be when the car gets there.
NoGos obstructions(const CountrySituation& now, float reach) {
  constexpr float stalled = 1;  // m/s
  constexpr float heavy = 100;  // kg
  const track::Objects& objects = now.race.track().objects;
  NoGos found;
  const auto add = [&](Vec3 at, float radius) {
    if (found.size() < NoGos::capacity() && glm::distance(Vec2(at), now.place()) < reach + radius) {
      found.push_back({at, radius + 2.2F});
    }
  };
  for (const track::Hazard& hazard : objects.hazards) {
    const auto box_at = [&](float seconds) {
      return track::box_of(
          objects.kinds[hazard.kind].volumes.front(),
          physics::hazard_pose(hazard, now.race.scene().fired_at,
                               now.race.tick() + double{seconds} * physics::ticks_per_second));
    };
    const float range = glm::distance(Vec2(box_at(0).pose.position), now.place());
    if (range < 2 * reach) {
      const track::Box box = box_at(range / std::max(now.state().speed(), 8.0F));
      const float floor = now.race.track().terrain.ground(box.pose.position).height;
      if (box.pose.position.z - box.extent().z < floor + now.body().size.z + 0.5F) {
        add(box.pose.position, glm::length(Vec2(box.half)));
      }
    }
  }
  const Trail& trail = *now.map().trail;
  const Vec2 gate(trail[trail.station_of(now.standing().progress.gates_passed)].position);
  for (int other = 0; other < now.race.racer_count() && now.race.seconds() > 4; ++other) {
    const physics::BodyState& car = now.race.state(other);
    // A queue at a checkpoint has to be joined.
    if (other != now.racer && !car.ghost && car.speed() < stalled &&
        glm::distance(Vec2(car.pose.position), gate) > 25) {
      add(car.pose.position, 0.5F * now.race.body(other).settings().size.x);
    }
  }
  for (std::size_t i = 0; i < objects.loose.size(); ++i) {
    if (const physics::PropState& prop = now.race.scene().props[i];
        objects.kinds[objects.loose[i].kind].mass > heavy &&
        prop.phase != physics::PropState::Phase::broken) {
      add(prop.pose.position, 1);
    }
  }
  return found;
}

void plan_detour(const CountrySituation& now, CountryMemory& memory, Vec2 to,
                 std::span<const track::AvoidedArea> avoided) {
  const Vec2 from = now.place() + 0.4F * Vec2(now.state().velocity);
  to = from + (to - from) * std::min(longest_detour / (glm::distance(from, to) + 1e-3F), 1.0F);
  const std::span<const Vec3> way =
      now.finder.find(now.map().grid, from, to, detour_margin, avoided);
  Detour& detour = memory.detour;
  detour.next = 0;
  detour.count = static_cast<std::uint8_t>(std::min(way.size(), detour.points.size()));
  std::copy_n(way.begin(), detour.count, detour.points.begin());
}

/// Looks along the way ahead as far as the `last` station, and plans another if that one will not
/// do.
void survey(const CountrySituation& now, CountryMemory& memory, float lookahead, int last) {
  const Trail& trail = *now.map().trail;
  const Detour& detour = memory.detour;
  const int steps =
      4 + static_cast<int>(std::min(2.2F * now.state().speed(), 64.0F) / Trail::spacing);
  const NoGos avoided =
      now.map().slides ? NoGos() : obstructions(now, Trail::spacing * static_cast<float>(steps));
  const auto is_obstructed = [&](Vec2 point) {
    return std::ranges::any_of(avoided, [&](const track::AvoidedArea& place) {
      return glm::distance(point, place.middle) < place.radius - 0.5F;
    });
  };
  std::optional<int> blocked_at;
  for (int step = 1; step <= std::min(steps, last - memory.station - 3); ++step) {
    if (is_obstructed(detour.next + step < detour.count
                          ? Vec2(detour.points.at(detour.next + step))
                          : trail.beside(memory.station + step, 0, memory.shift))) {
      blocked_at = step;
    }
  }
  const Vec2 aim = trail.beside(memory.station, lookahead, memory.shift);
  const bool astray = glm::distance(now.place(), Vec2(trail[memory.station].position)) >
                      trail[memory.station].room + 3;
  const bool lost = !detour.under_way() && (astray || now.state().speed() < 3) &&
                    !now.map().grid.is_clear(now.place(), aim);
  if (blocked_at || lost) {
    const int rejoin = memory.station + blocked_at.value_or(0) + 7;
    const int gate = trail.station_of(now.standing().progress.gates_passed);
    const bool stops_short = memory.station + 2 < gate && gate < rejoin;
    plan_detour(now, memory, trail[stops_short ? gate : std::min(rejoin, last)].position, avoided);
  }
}

/// Whether the racer is past a station, by going on along the trail or by cutting a corner of it.
bool has_passed(const CountrySituation& now, int station) {
  const Trail& trail = *now.map().trail;
  const Vec2 ahead = now.place() - Vec2(trail[station].position);
  return (glm::length(ahead) < 30 || now.map().slides) &&
         (glm::dot(ahead, trail[station].heading) > Trail::spacing ||
          glm::distance(now.place(), Vec2(trail[station + 6].position)) + 2 < glm::length(ahead));
}

}  // namespace

Bearing follow_trail(const CountrySituation& now, CountryMemory& memory, float lookahead) {
  const Trail& trail = *now.map().trail;
  // A car that looked past a checkpoint would cut inside it. A rider cannot go back for a gate.
  const int last =
      now.map().slides ? trail.size() - 1 : trail.station_of(checkpoint_due(now, memory));
  if (std::abs(now.race.tick() - memory.seen_at) > physics::ticks_per_second ||
      memory.resets != now.standing().resets || memory.station > last ||
      has_started_again(now, memory)) {
    take_bearings(now, memory);
  }
  Bearing bearing;
  bearing.progressed =
      memory.station + 2 >= last && now.state().speed() > 4;  // Turning back for it.
  for (; memory.station < last && has_passed(now, memory.station); ++memory.station) {
    bearing.progressed = true;
  }
  if (now.every(ticks_between_surveys)) {
    survey(now, memory, lookahead, last);
  }

  const Trail::Point& point = trail[memory.station];
  const Vec2 off = now.place() - Vec2(point.position);
  const std::span<const float> speeds = now.guide.trail_speeds();
  const int soon =
      memory.station + 1 + static_cast<int>(0.2F * now.state().speed() / Trail::spacing);
  bearing.speed =
      now.pace() * std::min(speeds[memory.station], speeds[std::min(soon, trail.size() - 1)]);
  const float look = std::max(glm::dot(off, point.heading), 0.0F) + lookahead;
  const bool closing =
      last + 1 < trail.size() && look > Trail::spacing * static_cast<float>(last - memory.station);
  bearing.aim = closing ? trail.beside(last, 0, 0.5F * memory.shift)
                        : trail.beside(memory.station, look, memory.shift);
  memory.behaviour = Behaviour::racing;

  for (Detour& detour = memory.detour; detour.under_way(); ++detour.next) {
    if (const Vec2 next = detour.points.at(detour.next);
        glm::distance(next, now.place()) > 0.7F * lookahead + 2) {
      memory.behaviour = Behaviour::avoiding;
      return {next, std::min(bearing.speed, now.map().slides ? 10.0F : 19.0F), bearing.progressed};
    }
    bearing.progressed |= now.state().speed() > 4;
  }
  if (const float range = glm::length(off);
      range > 30 && range < glm::distance(Vec2(memory.anchor), Vec2(point.position)) - 3) {
    bearing.progressed = true;  // On its way back to the trail.
  }
  memory.anchor = bearing.progressed ? now.state().pose.position : memory.anchor;
  return bearing;
}

}  // namespace hairpin::ai
