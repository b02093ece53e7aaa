#pragma once

#include <bitset>
#include <memory>
#include <span>
#include <vector>

#include "core/base/bytes.hpp"
#include "core/rules/race_event.hpp"
#include "core/rules/scene.hpp"
#include "core/rules/standing.hpp"
#include "core/sim/time_step.hpp"
#include "core/sim/world.hpp"

namespace hairpin::rules {

inline constexpr int countdown_ticks = 3 * sim::ticks_per_second;
/// The cars are held on the grid until the last red light comes on.
inline constexpr int release_tick = countdown_ticks - sim::ticks_per_second;
/// For which a wreck burns, or a drowned car sinks, before it is put back.
inline constexpr int wreck_ticks = 3 * sim::ticks_per_second;

/// What one racer does in one tick.
struct Input {
  sim::Controls controls;
  bool by_ai = false;  ///< The server's AI had the wheel, so the lap does not rank.

  bool operator==(const Input&) const = default;
  static void fields(auto& self, auto& visit) { visit(self.controls, self.by_ai); }
};

class Referee;

/// One race, from the grid to the flag: inputs in, one fixed step, state and events out. The
/// server, the client's prediction, offline play and replay checks all use this one type.
class Race {
 public:
  /// Throws Error if the settings do not suit the track.
  Race(std::shared_ptr<const track::Track> track, RaceSettings settings);
  Race(const Race&) = delete;
  Race& operator=(const Race&) = delete;
  ~Race();

  /// Advances one tick, with one input for each racer. The events last until the next step.
  std::span<const RaceEvent> step(std::span<const Input> inputs);

  /// Advances the cars one tick but judges nothing: for a client, which leaves that to the server.
  /// Those that are `left_alone` neither move nor touch the others.
  void predict(std::span<const Input> inputs, std::bitset<max_racers> left_alone = {});

  /// Takes the server's word, in a client; or sets a scene, in a test.
  void set_tick(int tick) { clock_.tick = tick; }
  void set_car(int racer, const sim::CarState& state) { world_.set_state(bodies_[racer], state); }
  void set_standing(int racer, const Standing& standing);
  void set_scene(const Scene& scene);

  /// The whole race but its track. Saving changes nothing.
  Bytes save() const;
  void save(Bytes& bytes) const;  ///< Replaces their contents.

  /// Becomes the race that was saved. Throws Error, and is unchanged, if `bytes` are not one.
  void restore(ByteView bytes);

  const track::Track& track() const { return *track_; }
  const RaceSettings& settings() const { return settings_; }
  Course course() const { return {track_->road, *event_}; }
  int racer_count() const { return static_cast<int>(bodies_.size()); }

  int tick() const { return clock_.tick; }
  bool started() const { return clock_.tick >= countdown_ticks; }
  bool over() const { return clock_.tick >= clock_.last_tick; }
  /// The tick at which the race ends for anyone still running.
  int last_tick() const { return clock_.last_tick; }
  /// Since the green light; negative in the countdown.
  double seconds() const {
    return static_cast<double>(tick() - countdown_ticks) / sim::ticks_per_second;
  }

  /// From 0, dry, to 1: now, or some seconds from now.
  float wetness(double seconds_ahead = 0) const;

  const Standing& standing(int racer) const { return standings_[racer]; }
  const Scene& scene() const { return scene_; }
  const RacerStatus& status(int racer) const { return scene_.racers[racer]; }
  const sim::CarState& car(int racer) const { return world_.state(bodies_[racer]); }
  const sim::CarReadings& readings(int racer) const { return world_.readings(bodies_[racer]); }
  const sim::CarSettings& car_settings(int racer) const { return world_.settings(bodies_[racer]); }

 private:
  friend class Referee;

  struct Clock {
    std::int32_t tick = 0;
    std::int32_t last_tick = 0;

    static void fields(auto& self, auto& visit) { visit(self.tick, self.last_tick); }
  };

  void move_bodies(std::span<const Input> inputs);

  std::shared_ptr<const track::Track> track_;
  RaceSettings settings_;
  const track::Event* event_;
  sim::World world_;
  std::unique_ptr<Referee> referee_;
  Clock clock_;
  std::vector<sim::Handle> bodies_;
  std::vector<Standing> standings_;
  Scene scene_;
  std::vector<RaceEvent> events_;
};

/// Sixteen hexadecimal digits that differ if two races differ in any bit.
std::string checksum(const Race& race);

}  // namespace hairpin::rules
