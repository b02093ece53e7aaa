#version 330 core
// Models, barriers and painted marks. `detail` is gloss, glow, paint and brake light.

#include "lighting.glsl"

#ifdef CAR
uniform vec4 livery;  // The paint's colour, and how hard the car is braking.
#else
const vec4 livery = vec4(1.0, 1.0, 1.0, 0.0);
#endif

void main() {
  vec3 albedo = 0.62 * tint * mix(vec3(1.0), livery.rgb, detail.z);
  screen_colour = shade(albedo, detail.x, tint * (detail.y + 4.0 * detail.w * livery.a));
}
