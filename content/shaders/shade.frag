#version 330 core
// Darkens what is already drawn, for tyre marks and the shadow patch under a car. `tint.r` is the
// darkness. `detail` is the position in the patch, the patch's half width, and the width of its
// soft edge, in metres. The normal's x is the patch's half length.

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
