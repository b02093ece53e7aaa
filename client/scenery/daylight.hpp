#pragma once

#include "core/maths/geometry.hpp"

namespace hairpin::scenery {

/// The light at one time of day, in one weather. Colours are linear, and scaled for an eye that has
/// got used to them.
struct Daylight {
  Vec3 toward_light;  ///< The sun or, at night, the moon. Of length 1.
  Vec3 light;         ///< What a white surface that faces it gives back.
  Vec3 zenith;
  Vec3 horizon;
  Vec3 glow;       ///< Added to the sky round the light.
  Vec3 sky_light;  ///< What a white surface in the shade gives back, facing up.
  float night;     ///< 0 to 1: how far the stars are out.
  float lamps;     ///< 0 to 1: how much lamps count against the daylight.
  float haze;      ///< 1/m, at the height of the road.
};

/// The light at some `minutes` after midnight, at 50° north in spring: the sun is up from about
/// 05:20 to 18:40, and the moon is opposite it. `overcast` is 0 in fine weather, and 1 in steady
/// rain or snow.
Daylight daylight_at(int minutes, float overcast);

/// The light under a roof, with the lamps lit. It is only what the walls reflect.
Daylight indoor_light();

}  // namespace hairpin::scenery
