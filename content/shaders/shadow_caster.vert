#version 330 core

uniform mat4 world_view_projection;

in vec4 vertex;

void main() {
  gl_Position = world_view_projection * vertex;
}
