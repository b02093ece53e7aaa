// Blurs stationary objects along their path across the picture while the shutter was open.

uniform sampler2D scene_light;
uniform mat4 to_shutter_opening;  // Maps a pixel and its depth to where it was at that time.

// Returns the blurred light, and in alpha how much of the sharp picture it replaces.
vec4 motion_blur(vec2 at) {
  const int looks = 8;
  vec4 then = to_shutter_opening * vec4(2.0 * vec3(at, textureLod(scene_depth, at, 0.0).r) - 1.0, 1.0);
  vec2 moved = at - 0.5 - 0.5 * then.xy / then.w;
  moved *= min(0.025 / (length(moved) + 0.00001), 1.0);
  // Cars are left out of the road's blur, and stay sharp themselves, with a margin.
  vec4 sum = vec4(0.0);
  for (int look = 0; look < looks; ++look) {
    vec4 texel = textureLod(scene_light, at + moved * ((float(look) + 0.5) / float(looks) - 0.5), 0.0);
    sum += vec4(texel.rgb, 1.0) * step(0.99, texel.a);
  }
  float still = 1.0;
  for (int corner = 0; corner < 4; ++corner) {
    still = min(still, textureLod(scene_light, at + pixel_size * (2.0 * vec2(corner % 2, corner / 2) - 1.0), 0.0).a);
  }
  float share = step(0.99, still) * min(sum.a, 1.0) * smoothstep(1.5, 6.0, length(moved / pixel_size));
  return vec4(sum.rgb / max(sum.a, 1.0), share);
}
