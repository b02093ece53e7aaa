#pragma once

#include "core/modes/circuit/observer.hpp"

namespace hairpin::circuit {

/// Finds the incidents that need no contact: spins, cuts, wrong ways, rejoins and ignored flags.
class MistakeFinder : private Observer {
 public:
  explicit MistakeFinder(const Observer& observer) : Observer(observer) {}

  /// Call it for each racer, once the fixes have been taken.
  void look_at(int racer);

 private:
  void look_for_spin(int racer);
  void look_for_cut(int racer);
  void look_for_wrong_way(int racer);
  void look_for_unsafe_rejoin(int racer);
  void look_for_ignored_flag(int racer);
  bool holds_up_a_leader(int racer) const;
  void note(int racer, race::IncidentKind kind, int points, int other = -1);
};

}  // namespace hairpin::circuit
