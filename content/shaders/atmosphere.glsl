// The sky, and the air between the eye and things.

vec3 sky_colour(vec3 direction) {
  float low = square(square(1.0 - clamp(direction.z, 0.0, 1.0)));
  float toward = 0.5 + 0.5 * dot(direction, toward_light);
  float wide = square(square(toward));
  float tight = square(square(square(square(wide))));
  return mix(zenith, horizon, low) + sky_glow * (0.55 * wide * wide * low + 0.6 * tight);
}

// The fog between the eye and `point`: rgb is the light that it adds, and alpha is the share of the
// surface's own light that gets through.
vec4 fog_to(vec3 point) {
#ifdef FOG
  const float mist_height = 22.0;  // m over which the mist in valleys thins to a third
  vec3 sight = point - eye;
  float range = length(sight);
  float low = max(min(eye.z, point.z) - haze_floor, 0.0) / mist_height;
  float rise = abs(sight.z) / mist_height + 0.001;
  float mist = exp(-low) * (1.0 - exp(-rise)) / rise;
  float through = exp(-range * haze * (1.0 + 1.5 * mist));
  vec3 direction = vec3(sight.xy / range, max(sight.z / range, 0.0));
  // Thin air scatters blue first, and takes the horizon's colour only when it is deep.
  vec3 colour = mix(sky_colour(direction), sky_light, 0.5 * through * (1.0 - overcast) * (1.0 - night));
  return vec4(colour * (1.0 - through), through);
#else
  return vec4(0.0, 0.0, 0.0, 1.0);
#endif
}
