#version 330 core
// Lights particles at their corners. A vertex's normal holds its corner and the particle's random
// seed, and its detail holds opacity, glow, sprite and radius.

#include "vertex.glsl"
#ifdef LAMPS
#include "lamps.glsl"
#endif

void main() {
  put(vertex_position, vertex_normal, 0.0);
  float against = square(max(dot(normalize(vertex_position - eye), toward_light), 0.0));
  vec3 light = sky_light + sunlight * (0.42 + 0.4 * against);
#ifdef LAMPS
  int cell = lamp_cell(0.5 + 0.5 * gl_Position.xy / max(gl_Position.w, 0.01), vertex_position);
  for (int slot = 0, index = lamp_in(cell, 0); index >= 0; index = lamp_in(cell, ++slot)) {
    light += 0.17 * lamp_at(index, vertex_position, 2.0).light;
  }
#endif
  tint.rgb *= detail.y > 0.0 ? vec3(detail.y) : light;
}
