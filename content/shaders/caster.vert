#version 330 core
// Transforms a shadow caster into a shadow map.

#include "instance.glsl"

uniform mat4 view_projection;

in vec3 vertex;
out vec3 world_position;

void main() {
  world_position = placed(vertex);
  gl_Position = view_projection * vec4(world_position, 1.0);
}
