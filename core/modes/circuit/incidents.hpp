#pragma once

#include <span>
#include <vector>

#include "core/modes/circuit/blame.hpp"
#include "core/modes/circuit/state.hpp"
#include "core/race/race.hpp"

namespace hairpin::circuit {

/// Finds the incidents of a race on a road. All that it remembers is in the state that it is given.
class IncidentFinder {
 public:
  IncidentFinder(const race::Race& race, const Bends& bends);

  /// Takes in the tick that has just been run. The incidents last until the next call.
  std::span<const race::Incident> find(State& state);

 private:
  Fix fix_of(int racer) const;
  Conduct& conduct_of(int racer) const { return state_->racers[racer]; }
  bool is_racing(int racer) const;
  float lead_of(int ahead, int behind, int age = 0) const;
  bool happened_within(std::int32_t tick, int seconds) const;

  void open_contact(int racer, int other);
  void close_contact(int racer);
  Party party_of(int racer, int other) const;

  void look_for_spin(int racer);
  void look_for_cut(int racer);
  void look_for_wrong_way(int racer);
  void look_for_unsafe_rejoin(int racer);
  void look_for_ignored_flag(int racer);
  void note(int racer, race::IncidentKind kind, int points, int other = -1);

  const race::Race& race_;
  const track::Road& road_;
  const Bends& bends_;
  State* state_ = nullptr;
  std::vector<race::Incident> found_;
};

}  // namespace hairpin::circuit
