#version 330 core
// Draws the sky as a dome at the far plane. Its outputs are:
//   `detail.xy`: the position in the cloud texture.
//   `fog`: the clear sky's colour, and how strongly clouds show.
//   `tint`: the colour of a cloud's shaded side, and the strength of its bright edge.
//   `extra`: the direction to the light: along the ring of clouds, up, and toward the eye.

#include "vertex.glsl"

void main() {
  vec3 direction = vertex_position;
  put(eye + 1000.0 * direction, direction, 0.0);
  gl_Position.z = gl_Position.w * 0.9999999;
  detail.x += clock / 2400.0;
  fog = vec4(sky_colour(direction), smoothstep(0.0, 0.16, direction.z) * (1.0 - 0.7 * overcast));
  float toward = dot(direction, toward_light);
  tint = vec4((0.5 * horizon + 0.36 * sky_light) * (1.0 - 0.4 * night), square(square(square(max(toward, 0.0)))));
  vec3 along = normalize(vec3(-direction.y, direction.x, 0.0) + 0.00001);
  extra = vec4(dot(along, toward_light), toward_light.z, -toward, 1.0 - 0.75 * night);
}
