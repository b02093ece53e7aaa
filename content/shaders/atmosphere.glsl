// The sun, the sky's colours, and the way from light to the screen. Colours are linear.

uniform vec3 toward_sun;  // Or, at night, the moon.
uniform vec3 sunlight;
uniform vec3 sky_tint;  // 1 in the middle of the day.
uniform float overcast;  // 0 in fine weather, 1 in steady rain.

const vec3 zenith = vec3(0.07, 0.24, 0.78);
const vec3 horizon = vec3(0.66, 0.82, 1.02);

vec3 sky_colour(vec3 direction) {
  float haze = 1.0 - clamp(direction.z, 0.0, 1.0);
  haze *= haze;
  float glare = max(dot(direction, toward_sun), 0.0);
  glare *= glare * glare;
  vec3 fine = sky_tint * mix(zenith, horizon, haze * haze) + sunlight * vec3(0.166, 0.143, 0.095) * glare * glare;
  return mix(fine, sky_tint * mix(vec3(0.2, 0.23, 0.28), vec3(0.42, 0.46, 0.52), haze), overcast);
}

// Rolls highlights off rather than clip them, then applies the display's gamma.
vec4 to_screen(vec3 light) {
  vec3 rolled = light / sqrt(1.0 + 0.55 * light * light);
  return vec4(pow(rolled, vec3(1.0 / 2.2)), 1.0);
}
