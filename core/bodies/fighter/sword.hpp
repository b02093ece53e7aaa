#pragma once

// A fighter's sword, and the body that it may hit. All is in the fighter's own axes, from their
// centre of mass.

#include <array>
#include <cstdint>

#include "core/maths/geometry.hpp"

namespace hairpin::fighter {

inline constexpr Vec3 fighter_eye{0.06F, 0, 0.66F};     ///< m
inline constexpr Vec3 sword_shoulder{0, -0.2F, 0.45F};  ///< m
inline constexpr float sword_reach = 0.66F;             ///< m from that to the grip
inline constexpr float blade_length = 0.98F;            ///< m from the grip to the point
inline constexpr float fastest_hand = 8;                ///< m/s
inline constexpr float fastest_blade_turn = 24;         ///< rad/s

/// Where a sword is.
struct Blade {
  Vec3 hand{0.42F, -0.2F, 0.24F};    ///< m
  Vec3 way{0.651F, 0.181F, 0.737F};  ///< The direction to its point, of length 1.

  Vec3 point() const { return hand + blade_length * way; }
  static void fields(auto& self, auto& visit) { visit(self.hand, self.way); }
};

/// Where a fighter wants their sword, in the whole numbers that are sent and recorded. With all
/// zeros it is on guard.
struct SwordOrder {
  std::array<std::int8_t, 3> hand{};  ///< cm
  std::array<std::int8_t, 3> way{};
  /// The ticks by which the opponent whom the player sees is behind.
  std::uint8_t lag = 0;

  static SwordOrder toward(const Blade& blade);
  Blade blade() const;

  bool operator==(const SwordOrder&) const = default;
  static void fields(auto& self, auto& visit) { visit(self.hand, self.way, self.lag); }
};

/// `blade` after one tick on its way to `wanted`, within the caps on reach and speed. `vigour` is
/// the share of those speeds that is left.
Blade wield(const Blade& blade, const Blade& wanted, float vigour = 1);

Blade blend(const Blade& from, const Blade& to, float share);

// The moves of one who has no motion controller. `side` is left and up, and of length 1 at most:
// within `thrusting_side` of the middle, a strike is a thrust.
inline constexpr float thrusting_side = 0.3F;
inline constexpr int strike_ticks = 12;

/// The blade that blocks a cut from that side.
Blade guard_on(Vec2 side);
/// The blade during a strike. At `share` 0 it is drawn back to that side, and at 1 it has gone
/// through.
Blade strike_from(Vec2 side, float share);

/// Stored in replays: add to the end, and never renumber.
enum class Limb : std::uint8_t { head, torso, arm, leg, blade };

struct Capsule {
  Vec3 from{0};
  Vec3 to{0};
  float radius = 0;  ///< m
  Limb limb = Limb::torso;
};

using Hitboxes = std::array<Capsule, 12>;

/// A capsule for each part of a fighter who holds this blade. The last is the blade's, which is
/// thick so that a parry need not be exact.
Hitboxes hitboxes_with(const Blade& blade);

}  // namespace hairpin::fighter
