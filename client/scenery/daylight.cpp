#include "client/scenery/daylight.hpp"

#include <array>

namespace hairpin::scenery {
namespace {

/// The sky's colours with the sun at one height.
struct Palette {
  float sun_height;  ///< The sine of its angle above the horizon.
  Vec3 light;
  Vec3 zenith;
  Vec3 horizon;
  Vec3 glow;
  Vec3 sky_light;
};

// clang-format off
constexpr std::array<Palette, 6> palettes{{
  {-0.22F, {0.16F, 0.24F, 0.45F}, {0.003F, 0.008F, 0.03F}, {0.02F, 0.04F, 0.1F},  {0.02F, 0.04F, 0.09F}, {0.05F, 0.08F, 0.18F}},
  {-0.06F, {0.05F, 0.06F, 0.11F}, {0.015F, 0.03F, 0.13F},  {0.17F, 0.12F, 0.23F}, {0, 0, 0},             {0.13F, 0.15F, 0.32F}},
  {0.01F,  {1.9F, 0.5F, 0.13F},   {0.025F, 0.06F, 0.22F},  {0.42F, 0.2F, 0.24F},  {1.1F, 0.24F, 0.01F},  {0.2F, 0.21F, 0.4F}},
  {0.14F,  {2.9F, 1.25F, 0.4F},   {0.03F, 0.11F, 0.34F},   {0.58F, 0.33F, 0.27F}, {0.85F, 0.27F, 0.01F}, {0.24F, 0.28F, 0.48F}},
  {0.36F,  {2.3F, 1.85F, 1.25F},  {0.04F, 0.19F, 0.62F},   {0.52F, 0.64F, 0.8F},  {0.45F, 0.34F, 0.15F}, {0.3F, 0.41F, 0.66F}},
  {0.62F,  {1.9F, 1.7F, 1.36F},   {0.03F, 0.18F, 0.68F},   {0.42F, 0.64F, 0.94F}, {0.3F, 0.28F, 0.2F},   {0.31F, 0.43F, 0.69F}},
}};
// clang-format on

Vec3 toward_sun(int minutes) {
  constexpr float latitude = glm::radians(50.0F);
  constexpr float declination = glm::radians(8.0F);
  const float hour_angle = glm::radians(static_cast<float>(minutes) / 4 - 180);
  const Vec3 pole(0, std::cos(latitude), std::sin(latitude));
  const Vec3 noon(0, -pole.z, pole.y);
  return std::sin(declination) * pole +
         std::cos(declination) * (std::cos(hour_angle) * noon - std::sin(hour_angle) * x_axis);
}

}  // namespace

Daylight indoor_light() {
  const Vec3 walls(0.2F, 0.2F, 0.22F);
  return {glm::normalize(Vec3(0.3F, 0.2F, 1)),
          Vec3(0),
          walls,
          walls,
          Vec3(0),
          Vec3(0.3F, 0.3F, 0.33F),
          0,
          1,
          1.0F / 500};
}

Daylight daylight_at(int minutes, float overcast) {
  constexpr float lowest_light = 0.04F;
  constexpr float afterglow = -0.05F;  // The sun lights the scene until it is this low.
  const Vec3 sun = toward_sun(minutes);
  const auto* above = std::find_if(palettes.begin() + 1, palettes.end() - 1,
                                   [&](const Palette& each) { return each.sun_height > sun.z; });
  const Palette& below = above[-1];
  const float share =
      std::clamp((sun.z - below.sun_height) / (above->sun_height - below.sun_height), 0.0F, 1.0F);
  const auto fine = [&](Vec3 Palette::*part) { return glm::mix(below.*part, above->*part, share); };
  const float night = 1 - glm::smoothstep(-0.18F, -0.03F, sun.z);
  const auto greyed = [&](Vec3 Palette::*part, float brightness) {
    const Vec3 sky = fine(&Palette::sky_light);
    return glm::mix(fine(part),
                    brightness * glm::mix(glm::mix(sky, Vec3(sky.g), 0.62F), 0.55F * sky, night),
                    overcast);
  };

  Vec3 toward_light = sun.z > afterglow ? sun : -sun;
  toward_light.z = std::max(toward_light.z, lowest_light);
  return {glm::normalize(toward_light),
          fine(&Palette::light) * (1 - 0.84F * overcast),
          greyed(&Palette::zenith, 0.42F),
          greyed(&Palette::horizon, 0.85F),
          fine(&Palette::glow) * (1 - 0.8F * overcast),
          greyed(&Palette::sky_light, 1.55F),
          night,
          std::max(1 - glm::smoothstep(0.0F, 0.12F, sun.z), 0.15F * overcast),
          glm::mix(1.0F / 5500, 1.0F / 520, overcast)};
}

}  // namespace hairpin::scenery
