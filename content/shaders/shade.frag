#version 330 core
// Darkens what is drawn already: tyre marks, and the patch under a car. `tint.r` is how much.
// `detail` is the position in it, its half width, and the width of its soft edge, in metres; the
// normal's x is its half length.

#include "fragment.glsl"

void main() {
  vec2 beyond = max(abs(detail.xy) - vec2(detail.z, world_normal.x + detail.w) + detail.w, 0.0) / detail.w;
  float dark = tint.r * (1.0 - smoothstep(0.0, 1.0, length(beyond))) * fog.a;
#ifdef OFFSCREEN
  target = vec4(0.0, 0.0, 0.0, dark);
#else
  target = vec4(0.0, 0.0, 0.0, 1.0 - sqrt(1.0 - dark));
#endif
}
