#pragma once

#include <vector>

#include "core/ai/road_driver.hpp"

namespace hairpin::ai {

/// One mode's AI, for every seat of one race. It reads the race and returns the same controls that
/// a player has, with no extra grip or power.
class Drivers {
 public:
  virtual ~Drivers() = default;

  /// Called once in each tick in which the AI drives anyone, before `drive`.
  virtual void look(const race::Race& /*race*/) {}

  /// `guide` is the one for this racer's car and the present grip.
  virtual physics::PackedControls drive(const race::Race& race, int racer, const Guide& guide) = 0;

  // An AI that remembers anything between ticks saves it, so that its race can move to another
  // instance. `restore` throws Error, and changes nothing, for bytes that do not suit the race.
  virtual void save(ByteWriter& /*write*/) const {}
  virtual void restore(ByteView /*bytes*/, const Guide& /*guide*/) {}

  /// What a racer's driver was doing when it last drove, for the debug overlay.
  virtual DriverMemory report(int /*racer*/) const { return {}; }

  // Only drivers on a road take these orders.
  virtual void set_kind(DriverKind /*kind*/) {}
  virtual void call_in(int /*racer*/) {}  ///< To stop in its box at the next chance.
};

/// For `Drivers::restore`: replaces `memories` with as many that are all possible.
template <class Memory>
void restore_memories(std::vector<Memory>& memories, ByteView bytes, auto is_possible) {
  auto saved = from_bytes<std::vector<Memory>>(bytes);
  if (saved.size() != memories.size() || !std::ranges::all_of(saved, is_possible)) {
    throw Error("the saved drivers are not those of this race");
  }
  memories = std::move(saved);
}

/// For `Mode::make_guides`: calls `make(car, grip)` for each of a race's cars, at each grip that
/// its weather can bring, from the driest on.
Guides guides_by_grip(const race::Settings& settings, auto make) {
  constexpr int wetness_steps = 4;
  const race::Weather weather = settings.options.weather;
  const int driest = weather == race::Weather::rain ? wetness_steps : 0;
  const int wettest = weather == race::Weather::clear ? 0 : wetness_steps;
  Guides guides;
  for (int step = driest; step <= wettest; ++step) {
    for (const catalogue::CarPointer& car : settings.cars) {
      guides.push_back(std::make_shared<const Guide>(
          make(*car->body, race::grip_when(static_cast<float>(step) / wetness_steps))));
    }
  }
  return guides;
}

}  // namespace hairpin::ai
