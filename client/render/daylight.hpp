#pragma once

#include "core/base/geometry.hpp"
#include "core/rules/time_of_day.hpp"

namespace hairpin::render {

/// The light at one time of day. Colours are linear.
struct Daylight {
  Vec3 toward_light;  ///< The sun or, at night, the moon. Of length 1.
  Vec3 light;
  Vec3 sky_tint;  ///< What the sky and the light from it are multiplied by.
};

/// At an equinox, at 50° north: the sun is up from 06:00 to 18:00, and the moon is opposite it.
Daylight daylight_at(rules::TimeOfDay time);

}  // namespace hairpin::render
