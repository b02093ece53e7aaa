#version 330 core
// Draws the four particle sprites: puff, dot, streak and ring.

#include "fragment.glsl"
#include "depth.glsl"

void main() {
  vec2 corner = world_normal.xy;
  float out_by = dot(corner, corner);
  float core = max(1.0 - out_by, 0.0);
  vec4 lumps = textureLod(noise, 0.13 * corner + 7.0 * world_normal.z * vec2(1.0, 3.3), 0.0);
  float puff = smoothstep(0.0, 1.1, core * (2.3 * lumps.r + 0.7 * lumps.b - 0.6));
  float spot = detail.y > 0.0 ? core * core / (1.0 + 45.0 * out_by) : min(2.0 * core, 1.0);
  float ring = max(1.0 - 5.0 * abs(out_by - 0.7), 0.0);
  float cover = detail.x * (detail.z < 0.5 ? puff : detail.z < 1.5 ? spot : detail.z < 2.5 ? core : ring);

#ifdef OFFSCREEN
  float clear = depth_at(gl_FragCoord.xy * pixel_size) - metres_deep(gl_FragCoord.z);
#ifdef SOFT_PARTICLES
  cover *= detail.z > 2.5 ? step(0.0, clear) : smoothstep(0.0, detail.w, clear);
#else
  cover *= step(0.0, clear);
#endif
#endif
  vec3 light = tint.rgb * (detail.z < 0.5 ? 0.7 + 0.6 * lumps.a : 1.0) * fog.a;
  // A glowing particle adds its light to the picture, and hides nothing behind it.
  target = detail.y > 0.0 ? vec4(to_target(light * cover), 0.0) : vec4(to_target(light + fog.rgb), 1.0) * cover;
#ifndef OFFSCREEN
  target.rgb *= detail.y > 0.0 ? min(sqrt(3.0 * cover), 1.0) : 1.0;
#endif
}
