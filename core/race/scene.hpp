#pragma once

// Everything in a race besides its bodies and its standings. The network and replays carry it as
// numbered facts, and know nothing of what they mean.

#include <array>
#include <cstdint>
#include <vector>

#include "core/base/cloned.hpp"
#include "core/physics/body.hpp"
#include "core/physics/prop_state.hpp"
#include "core/race/damage.hpp"
#include "core/race/mode_state.hpp"
#include "core/race/settings.hpp"

namespace hairpin::race {

/// One part of a scene, in whole numbers. Replays store these, so add figures only to the end.
using Fact = std::array<std::int32_t, 14>;

inline constexpr int facts_a_racer = 3;

struct NumberedFact {
  int number = 0;
  Fact fact{};

  bool operator==(const NumberedFact&) const = default;
};

struct RacerStatus {
  std::int32_t score = 0;
  std::int32_t coins = 0;       ///< Points for the player's account. The AI earns them none.
  std::int32_t wrecked_at = 0;  ///< The tick of the wreck, while it waits to be put back; else 0.
  bool drowned = false;
  Dents dents{};

  bool absent = false;  ///< Against the clock: nobody is driving, so the body is off the track.
  std::int32_t best_lap_ms = 0;  ///< A copy of the standing's, so that everybody is told it.

  // Copies of the body's, for replays, whose samples lack them.
  float damage = 0;
  physics::Posture posture{};

  /// Where a reset may put the racer in open country, the newer last. Each has a heading for its
  /// z. They are in no fact, since only the server needs them.
  std::array<Vec3, 2> reset_places{};

  static void fields(auto& self, auto& visit) {
    visit(self.score, self.coins, self.wrecked_at, self.drowned, self.dents, self.absent,
          self.best_lap_ms, self.damage, self.posture, self.reset_places);
  }
};

/// Its lists match the race's entrants, and the track's triggers and loose props. The facts are
/// numbered in this order: three for each racer, the mode's own, the triggers, and the props.
struct Scene {
  Scene() = default;

  /// The scene as a race begins. Throws Error if there is no such mode.
  Scene(const track::Track& track, const Settings& settings);

  /// The mode's own state. Throws Error if the race is of another mode.
  template <class State>
  const State& mode() const {
    return state_in<State>(mode_state);
  }

  template <class State>
  State& mode() {
    return const_cast<State&>(std::as_const(*this).mode<State>());
  }

  int fact_count() const;
  Fact fact(int number) const;

  /// Whatever the figures, the scene can still be shown and stepped.
  void set_fact(int number, const Fact& fact);

  /// How soon a change in a fact should reach a racer who is at `place`.
  float urgency(int number, int racer, Vec3 place) const;

  /// Throws Error unless this could be a later state of `first`.
  void check_against(const Scene& first) const;

  void save(ByteWriter& write) const;
  void load(ByteReader& read);

  std::vector<RacerStatus> racers;
  std::vector<std::int32_t> fired_at;  ///< The last tick at which each trigger fired, or 0.
  std::vector<physics::PropState> props;
  Cloned<ModeState> mode_state;  ///< Empty if the mode adds nothing.
};

}  // namespace hairpin::race
