#pragma once

#include "client/netcode/race_view.hpp"
#include "client/scenery/country_effects.hpp"
#include "client/scenery/daylight.hpp"
#include "client/scenery/duel_effects.hpp"
#include "client/scenery/particles.hpp"
#include "client/scenery/scenery.hpp"
#include "client/scenery/skid_marks.hpp"

namespace hairpin::scenery {

inline constexpr Vec3 wind{1.6F, 0.7F, 0};  ///< m/s

/// 0 to 1: how bright a car's brake lights are.
float braking_of(const sim::CarState& car);

/// What a race adds to its scenery as it goes: smoke, dust, spray, sparks, fire, rain, snow, tyre
/// marks, and the lights. The scenery must outlive it.
class RaceEffects {
 public:
  RaceEffects(const Scenery& scenery, const rules::RaceSettings& settings);

  /// `density` scales how many particles are made.
  void advance(const netcode::RaceView& view, Vec3 eye, float seconds, float density);

  /// As of the last `advance`.
  const Daylight& daylight() const { return daylight_; }
  const std::vector<Light>& lights() const { return lights_; }
  const SkidMarks& skid_marks() const { return skid_marks_; }
  /// Null beside a road that has no props.
  const CountryEffects* country() const { return country_ ? &*country_ : nullptr; }
  /// Null in any other mode.
  const DuelEffects* duel() const { return duel_ ? &*duel_ : nullptr; }
  Vec3 eye_velocity() const { return eye_velocity_; }

  /// With a glow on each light.
  std::vector<Particle> particles() const;

 private:
  void step(const netcode::RaceView& view, float seconds, float behind);
  void follow_wheel(const netcode::RaceView& view, int racer, int wheel, float seconds,
                    float behind);
  void follow_body(const netcode::RacerView& racer, const sim::CarSettings& car, float seconds);
  void burn(Vec3 at, Vec3 velocity, float seconds, float scale = 1);
  Daylight light_at(float wetness) const;
  /// Of the track's fires. A duel is lit by torches.
  float fire_scale() const { return is_duel_ ? 0.3F : 1; }
  void precipitate(float wetness, float seconds);
  void light_car(const netcode::RacerView& racer, const sim::CarSettings& car);
  void light_fire(Vec3 at, bool fixed);
  void add_glow(Vec3 at, float radius, Vec3 colour);

  const Scenery& scenery_;
  std::vector<sim::CarSettings> cars_;  ///< For each racer.
  rules::TimeOfDay time_;
  bool snowing_;
  bool is_duel_;
  Daylight daylight_;
  Particles particles_;
  SkidMarks skid_marks_;
  std::optional<CountryEffects> country_;
  std::optional<DuelEffects> duel_;
  std::vector<Light> lights_;
  std::vector<Particle> glows_;
  Random chance_{2};
  std::optional<Vec3> eye_;
  Vec3 eye_velocity_{0};
  float density_ = 1;
  float clock_ = 0;  ///< s
  double race_seconds_ = -9;
};

}  // namespace hairpin::scenery
