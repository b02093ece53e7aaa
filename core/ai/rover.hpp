#pragma once

// Drivers and riders for open country. Like those for a road, they return a player's controls.

#include "core/ai/behaviour.hpp"
#include "core/ai/guide.hpp"
#include "core/ai/recovery.hpp"
#include "core/track/pathfinder.hpp"

namespace hairpin::ai {

/// A way round something, or back to the trail.
struct Detour {
  std::array<Vec3, 40> points{};
  std::uint8_t count = 0;
  std::uint8_t next = 0;

  bool under_way() const { return next < count; }
  static void fields(auto& self, auto& visit) { visit(self.points, self.count, self.next); }
};

/// What one of them carries from one tick to the next.
struct RoverMemory {
  Behaviour behaviour = Behaviour::starting;
  Recovery recovery;
  Vec3 anchor{0};                ///< Where it last made progress.
  std::int32_t seen_at = -1000;  ///< The last tick that it drove.
  std::uint16_t resets = 0;      ///< As of then.
  /// The last checkpoint or pickup that it ran over, which a client hears of late.
  std::int32_t reached = -1;
  std::int32_t reached_at = 0;

  // On a trail.
  std::int32_t station = 0;
  float lane = 0;   ///< m to the left that it likes to be
  float shift = 0;  ///< m to the left that it is making for
  float traffic_speed = 0;
  Detour detour;

  // In an arena.
  std::int32_t target = -1;  ///< A pickup.
  Vec3 aim{0};
  std::int32_t reversed_at = -1000;

  static void fields(auto& self, auto& visit) {
    visit(self.behaviour, self.recovery, self.anchor, self.seen_at, self.resets, self.station,
          self.lane, self.shift, self.traffic_speed, self.detour, self.target, self.reached,
          self.reached_at, self.aim, self.reversed_at);
  }
};

/// All that one has to go on in one tick.
struct Outlook {
  const rules::Race& race;
  int racer;
  const Guide& guide;
  track::Pathfinder& finder;

  const CountryMap& map() const { return *guide.country(); }
  const sim::CarState& car() const { return race.car(racer); }
  const sim::CarSettings& body() const { return race.car_settings(racer); }
  Vec2 place() const { return car().pose.position; }
  const rules::Standing& standing() const { return race.standing(racer); }
  const rules::Entrant& entrant() const { return race.settings().entrants[racer]; }
  /// Whether it is time for something that is done once in so many ticks.
  bool every(int ticks) const { return (race.tick() + racer) % ticks == 0; }
  /// The share of its limit that it goes at, with any rubber-banding.
  float pace() const;
};

/// The squares that `finder` needs room for, if it is not to allocate.
inline constexpr int detour_squares = 8000;

sim::Controls rove(const Outlook& now, RoverMemory& memory);

// What `rove` chooses between. Each is for a racer who is under way.
sim::Controls drive_rally(const Outlook& now, RoverMemory& memory);
sim::Controls drive_arena(const Outlook& now, RoverMemory& memory);
sim::Controls ride_slope(const Outlook& now, RoverMemory& memory);

/// Backs up so as to face `aim`, and at last asks for a reset, if the car has not `progressed` for
/// a while.
sim::Controls with_recovery(const Outlook& now, RoverMemory& memory, Vec2 aim, bool progressed,
                            sim::Controls controls);

}  // namespace hairpin::ai
