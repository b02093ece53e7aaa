#version 330 core
// Asphalt, edge lines, kerbs and verges, drawn from road coordinates so that they stay sharp.
// `detail` is offset, distance, left width and right width, in metres.
// `tint` is kerb on the left, kerb on the right, and the racing line's offset.

#include "lighting.glsl"

const float kerb_width = 1.2;

// 0 before `edge` and 1 after, blended over one pixel.
float past(float value, float edge) {
  return clamp((value - edge) / max(fwidth(value), 0.0001) + 0.5, 0.0, 1.0);
}

// Alternates between 0 and 1 every `size` metres, and fades to the mean in the distance.
float stripes(float along, float size) {
  float wave = abs(fract(along / (2.0 * size)) - 0.5) * 2.0 - 0.5;
  return clamp(wave / max(fwidth(along) / size, 0.0001) + 0.5, 0.0, 1.0);
}

void main() {
  float offset = detail.x;
  float outside = max(offset - detail.z, -offset - detail.w);
  float patches = texture(noise, world_position.xy / 190.0).r;
  float grain = texture(noise, world_position.xy / (outside > 0.0 ? 11.0 : 3.5)).g;
  float streaks = texture(noise, vec2(offset / 9.0, detail.y / 400.0)).b;

  float rubber = 1.0 - smoothstep(0.3, 2.4, abs(offset - tint.z));
  vec3 asphalt = vec3(0.062, 0.062, 0.068) * (0.72 + 0.36 * grain + 0.2 * patches);
  asphalt *= 0.92 + 0.16 * streaks - 0.5 * rubber * streaks;
  vec3 white = vec3(0.6, 0.6, 0.57) * (0.85 + 0.3 * grain);
  vec3 verge = grass(patches, grain) * (0.95 + 0.16 * stripes(detail.y, 6.0));
  vec3 kerb = mix(white, vec3(0.52, 0.035, 0.02), stripes(detail.y, 1.5));

  float has_kerb = offset > 0.0 ? tint.x : tint.y;
  vec3 albedo = mix(asphalt, white, past(outside, -0.4) - past(outside, -0.22));
  albedo = mix(albedo, mix(verge, kerb, has_kerb * (1.0 - past(outside, kerb_width))), past(outside, 0.0));
  float wet = overcast * (1.0 - past(outside, 0.0));
  screen_colour = shade(albedo * (1.0 - 0.35 * wet), wet * (0.55 + 0.45 * streaks), vec3(0.0));
}
