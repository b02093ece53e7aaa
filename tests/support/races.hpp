#pragma once

#include "core/ai/field.hpp"
#include "tests/support/tracks.hpp"

namespace hairpin::test {

/// `players` seats for people, behind `fillers` for the AI.
race::Settings settings_on(const track::Track& track, int players, int fillers = 0, int laps = 1,
                           const std::string& car = "gt");

/// A race whose countdown has been run.
struct GreenRace : race::Race {
  explicit GreenRace(const TrackPointer& track, int players = 1, int laps = 1,
                     const std::string& car = "gt");
  GreenRace(const TrackPointer& track, const race::Settings& settings);

  // For a race of cars.
  const car::State& car(int racer) const { return body<car::Car>(racer).state(); }
  const car::Settings& car_settings(int racer) const { return body<car::Car>(racer).settings(); }

  /// Every racer holds `controls`. Returns all the events.
  std::vector<race::RaceEvent> hold(physics::PackedControls controls, int ticks);

  /// Puts a car on the road, facing along it at `speed`, without touching its progress.
  void put(int racer, float distance, float offset = 0, float speed = 0);

  /// Like `put`, for a car that is taken to have driven there.
  void start_at(int racer, float distance, float offset = 0, float speed = 0);
};

/// Turns a car, and the way that it is going, to the left.
void aim_car(race::Race& race, int racer, float angle);

car::Controls pedals(float throttle, float brake = 0, float steer = 0);
car::Controls reset_button();

/// `field` drives every car until `done`, which is asked before each tick, or the race is over.
/// Returns whether it was done.
bool drive_until(race::Race& race, ai::Field& field, const std::function<bool()>& done);

/// The AI drives every car until the race is over, or `most_ticks` have gone.
void let_ai_drive(race::Race& race, int most_ticks = 1'000'000);

}  // namespace hairpin::test
