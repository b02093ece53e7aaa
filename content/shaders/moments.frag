#version 330 core
// Into a lamp's shadow map, where the least is kept.

uniform vec4 lamp_place;  // And its range.

in vec3 world_position;
out vec4 target;

void main() {
  float depth = min(distance(world_position, lamp_place.xyz) / lamp_place.w, 1.0);
  target = vec2(depth, depth * depth).xyxy;
}
