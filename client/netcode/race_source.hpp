#pragma once

#include <functional>

#include "core/ai/road_driver.hpp"
#include "core/wire/snapshot.hpp"

namespace hairpin::netcode {

/// Gives a local player's controls for the race's next tick.
using Pilot = std::function<physics::PackedControls(const race::Race& race, int seat)>;

/// A race that a player is in, online or not.
class RaceSource {
 public:
  virtual ~RaceSource() = default;

  /// Runs the ticks that are due at `now`, in seconds, and returns when the next one is.
  /// Throws Error if the race has been lost.
  virtual double update(double now, const Pilot& pilot) = 0;

  virtual const race::Race& race() const = 0;
  virtual int last_tick() const { return race().last_tick(); }  ///< As in `race::Race`.
  /// The player's racer, or the one that a spectator follows.
  virtual int seat() const = 0;
  /// Does nothing unless the player is a spectator.
  virtual void follow(int /*racer*/) {}
  /// The events so far that concern a local player, in order.
  virtual std::span<const race::RaceEvent> events() const = 0;
  virtual wire::Phase phase() const = 0;
  virtual Pose shown_pose(int racer) const = 0;
  /// Whether the server has fallen silent, and how long until a race that has moved goes on, in
  /// seconds.
  virtual bool out_of_touch() const { return false; }
  virtual double resumes_in() const { return 0; }
  virtual double round_trip() const { return 0; }  ///< s
  /// Empty unless an AI drives that racer on this machine.
  virtual std::optional<ai::DriverMemory> driver(int /*racer*/) const { return std::nullopt; }
};

}  // namespace hairpin::netcode
