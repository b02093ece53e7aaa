#version 330 core
// Writes depth and depth squared into a lamp's variance shadow map, which keeps the minimum.

uniform vec4 lamp_place;  // The lamp's position, and in w its range.

in vec3 world_position;
out vec4 target;

void main() {
  float depth = min(distance(world_position, lamp_place.xyz) / lamp_place.w, 1.0);
  target = vec2(depth, depth * depth).xyxy;
}
