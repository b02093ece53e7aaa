#pragma once

// All that the modes add to a race, beside its bodies and its standings. The network and replays
// carry it as numbered facts, and know nothing of what they mean.

#include "core/rules/duel.hpp"
#include "core/rules/powers.hpp"
#include "core/rules/race_settings.hpp"
#include "core/sim/car_state.hpp"
#include "core/sim/prop_state.hpp"

namespace hairpin::rules {

/// One part of a scene, in whole numbers. Replays store them: add figures only to the end.
using Fact = std::array<std::int32_t, 14>;

struct NumberedFact {
  int number = 0;
  Fact fact{};
};

struct Dent {
  static constexpr int steps = 31;

  std::array<std::int8_t, 3>
      place{};            ///< In `steps` of the way from the body's middle to each face.
  std::int8_t depth = 0;  ///< Up to `steps`. With 0 there is none.

  Vec3 share() const { return Vec3(place[0], place[1], place[2]) / float{steps}; }
  float severity() const { return static_cast<float>(depth) / steps; }

  bool operator==(const Dent&) const = default;
  static void fields(auto& self, auto& visit) { visit(self.place, self.depth); }
};

using Dents = std::array<Dent, 6>;

struct RacerStatus {
  std::int32_t score = 0;
  std::int32_t coins = 0;       ///< The points from coins that the player took, and not the AI.
  std::int32_t wrecked_at = 0;  ///< The tick, while it waits to be put back; else 0.
  bool drowned = false;
  std::array<std::int32_t, powers.size()> under_until{};  ///< The tick at which each Power ends.
  Dents dents{};
  float damage = 0;  ///< The body's, for a replay, whose samples lack it.
  sim::RiderState rider;
  /// Where a reset may put it in open country, with a heading for z: the newer last. They are in no
  /// fact, since only the server needs them.
  std::array<Vec3, 2> havens{};

  bool is_under(Power power, int tick) const {
    return tick < under_until.at(static_cast<std::size_t>(power));
  }

  static void fields(auto& self, auto& visit) {
    visit(self.score, self.coins, self.wrecked_at, self.drowned, self.under_until, self.dents,
          self.damage, self.rider, self.havens);
  }
};

struct PickupState {
  std::int32_t back_at = 0;  ///< It is there from this tick.
  Power power = Power::nitro;

  static void fields(auto& self, auto& visit) { visit(self.back_at, self.power); }
};

/// Its lists match the race's entrants, and the track's furniture.
struct Scene {
  Scene() = default;
  /// As a race begins.
  Scene(const track::Track& track, const RaceSettings& settings);

  int fact_count() const;
  Fact fact(int number) const;
  /// Any figures make a scene that can be shown and stepped.
  void set_fact(int number, const Fact& fact);

  /// How soon a change in a fact should reach a racer who is at `place`.
  float urgency(int number, int racer, Vec3 place) const;

  /// Throws Error unless this could be a later state of `first`.
  void check_against(const Scene& first) const;

  std::vector<RacerStatus> racers;
  std::vector<PickupState> pickups;
  std::vector<std::int32_t> fired_at;  ///< The last tick for each trigger, or 0.
  std::vector<sim::PropState> props;
  std::optional<Duel> duel;  ///< A save has it after the `fields`.

  /// Whether it changes too quickly for a replay's frames, and so is recorded at every tick.
  bool is_swift() const { return duel.has_value(); }

  static void fields(auto& self, auto& visit) {
    visit(self.racers, self.pickups, self.fired_at, self.props);
  }
};

/// The one that a power-up's place holds from `tick`.
Power power_at(std::uint32_t seed, int pickup, int tick);

}  // namespace hairpin::rules
