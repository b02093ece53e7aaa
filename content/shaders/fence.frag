#version 330 core
// Wire netting, and cables. `detail` is metres along and up.

#include "fragment.glsl"

// How much of this pixel is covered by wires `width` wide, one at each whole `value`.
float wires(float value, float width) {
  float pixel = max(fwidth(value), 0.0001);
  float sharp = clamp((0.5 * max(width, pixel) - abs(fract(value + 0.5) - 0.5)) / pixel + 0.5, 0.0, 1.0);
  return mix(sharp * min(width / pixel, 1.0), width, smoothstep(0.25, 0.5, pixel));
}

void main() {
  float cover = wires((detail.x + detail.y) / 0.2, 0.06) + wires((detail.x - detail.y) / 0.2, 0.06) + wires(detail.y / 0.78, 0.035);
  vec3 light = 0.26 * (sky_light + 0.4 * sunlight + 0.25 * lamps_lit);
  target = vec4(to_target(light * fog.a + fog.rgb), 1.0) * min(cover, 1.0);
}
