// The light that a white, matt surface gives back.

// From the sky, and from the ground that the sky and the sun light.
vec3 ambient_on(vec3 facing) {
  vec3 bounced = (sky_light + sunlight * toward_light.z) * vec3(0.17, 0.17, 0.14);
  return mix(bounced, sky_light, 0.55 + 0.45 * facing.z);
}

// From one light. Leaves are `translucent`, from 0 to 1, and let some through from behind.
float scattered_by(vec3 facing, vec3 toward, vec3 back, float translucent) {
  float cosine = dot(facing, toward);
  float through = 0.3 + 0.3 * cosine + 0.6 * square(square(max(-dot(toward, back), 0.0)));
  return mix(max(cosine, 0.0), through, translucent);
}
