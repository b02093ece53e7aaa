// The light that a white, matt surface gives back.

// The ambient light on a surface: from the sky, and bounced off the ground.
vec3 ambient_on(vec3 facing) {
  vec3 bounced = (sky_light + sunlight * toward_light.z) * vec3(0.17, 0.17, 0.14);
  return mix(bounced, sky_light, 0.55 + 0.45 * facing.z);
}

// The share of one light that a surface scatters. `translucent`, from 0 to 1, lets light through
// leaves from behind.
float scattered_by(vec3 facing, vec3 toward, vec3 back, float translucent) {
  float cosine = dot(facing, toward);
  float through = 0.3 + 0.3 * cosine + 0.6 * square(square(max(-dot(toward, back), 0.0)));
  return mix(max(cosine, 0.0), through, translucent);
}
