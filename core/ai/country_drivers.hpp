#pragma once

// What the AI of every mode in open country shares.

#include "core/ai/behaviour.hpp"
#include "core/ai/drivers.hpp"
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

/// What a driver in open country carries from one tick to the next.
struct CountryMemory {
  Behaviour behaviour = Behaviour::starting;
  Recovery recovery;
  Vec3 anchor{0};                ///< Where it last made progress.
  std::int32_t seen_at = -1000;  ///< The last tick that it drove.
  std::uint16_t resets = 0;      ///< How many it had had by then.
  /// The last checkpoint or pickup that it ran over, which a client hears of late.
  std::int32_t reached = -1;
  std::int32_t reached_at = 0;

  // On a trail.
  std::int32_t station = 0;
  float lane = 0;   ///< m to the left that it likes to be
  float shift = 0;  ///< m to the left that it is making for
  float traffic_speed = 0;
  Detour detour;

  // When it chases something.
  std::int32_t target = -1;  ///< A pickup or a rival; -1 for none.
  Vec3 aim{0};
  std::int32_t reversed_at = -1000;

  static void fields(auto& self, auto& visit) {
    visit(self.behaviour, self.recovery, self.anchor, self.seen_at, self.resets, self.station,
          self.lane, self.shift, self.traffic_speed, self.detour, self.target, self.reached,
          self.reached_at, self.aim, self.reversed_at);
  }
};

/// All that a driver in open country has to go on in one tick.
struct CountrySituation {
  const race::Race& race;
  int racer;
  const Guide& guide;
  track::Pathfinder& finder;

  const CountryMap& map() const { return *guide.country(); }
  const physics::BodyState& state() const { return race.state(racer); }
  const physics::BodySettings& body() const { return race.body(racer).settings(); }
  Vec2 place() const { return state().pose.position; }
  const race::Standing& standing() const { return race.standing(racer); }
  const race::Entrant& entrant() const { return race.settings().entrants[racer]; }
  /// Whether it is time for something that is done once in so many ticks.
  bool every(int ticks) const { return (race.tick() + racer) % ticks == 0; }
  /// The share of its limit that it goes at, with any rubber-banding.
  float pace() const;
};

/// A mode derives from this, and says how to drive a racer who is under way.
class CountryDrivers : public Drivers {
 public:
  explicit CountryDrivers(const race::Race& race);

  physics::PackedControls drive(const race::Race& race, int racer, const Guide& guide) final;
  void save(ByteWriter& write) const final { write(memories_); }
  void restore(ByteView bytes, const Guide& guide) final;
  DriverMemory report(int racer) const final;

 protected:
  virtual physics::PackedControls drive_on(const CountrySituation& now, CountryMemory& memory) = 0;

  /// The controls of a racer who is going nowhere, and `stops` or just lets go. These are a car's.
  virtual physics::PackedControls idle(bool stops) const;

  virtual bool has_somewhere_to_go(const CountrySituation& now) const {
    return now.map().trail.has_value();
  }

  /// Whether a restored memory's `target` is one that can be driven at.
  virtual bool is_possible_target(int /*target*/) const { return true; }

 private:
  std::vector<CountryMemory> memories_;
  track::Pathfinder finder_;
};

/// Changes a car's controls if it has not `progressed` for a while: it backs up so as to face
/// `aim`, and at last asks for a reset.
car::Controls with_recovery(const CountrySituation& now, CountryMemory& memory, Vec2 aim,
                            bool progressed, car::Controls controls);

}  // namespace hairpin::ai
