#version 330 core
// One step down or up the bloom's chain of ever smaller textures. With BRIGHT defined, only the
// brightest light is kept.

#include "screen.glsl"

uniform vec2 blur_step;

void main() {
  vec3 light = vec3(0.0);
  for (int corner = 0; corner < 4; ++corner) {
    light += source_at(at + blur_step * (2.0 * vec2(corner % 2, corner / 2) - 1.0)).rgb / 4.0;
  }
#ifdef BRIGHT
  float brightness = max(light.r, max(light.g, light.b)) + 0.0001;
  light *= smoothstep(0.7, 3.0, brightness) * min(brightness, 8.0) / brightness;
#endif
  target = vec4(light, 0.0);
}
