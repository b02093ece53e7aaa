#pragma once

#include <bitset>
#include <vector>

#include "core/modes/circuit/state.hpp"
#include "core/race/race.hpp"

namespace hairpin::circuit {

/// What a car does this soon after it is hit is not its driver's doing.
inline constexpr int aftermath_seconds = 4;

/// Race control's view of one tick, and where it writes down the incidents that it finds.
class Observer {
 public:
  /// What the AI does for the players who are `stood_in_for` earns no points.
  Observer(const race::Race& race, State& state, std::bitset<race::max_racers> stood_in_for,
           std::vector<race::Incident>& found)
      : race_(race),
        road_(race.track().road),
        state_(state),
        stood_in_for_(stood_in_for),
        found_(found) {}

  /// Adds a fix to every car's trail if one is due, and returns whether it was.
  bool take_fixes();

 protected:
  Fix fix_of(int racer) const;
  Conduct& conduct_of(int racer) const { return state_.racers[racer]; }
  bool is_racing(int racer) const;

  /// The metres between two cars' centres, `age` fixes ago.
  float lead_of(int ahead, int behind, int age = 0) const;
  bool happened_within(std::int32_t tick, int seconds) const;

  /// Whether another car has lately touched this one, through no known fault of its own.
  bool was_hit(int racer, int seconds) const;

  const race::Race& race_;
  const track::Road& road_;
  State& state_;
  std::bitset<race::max_racers> stood_in_for_;
  std::vector<race::Incident>& found_;
};

}  // namespace hairpin::circuit
