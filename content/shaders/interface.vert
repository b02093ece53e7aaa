#version 330 core
// Menus and the HUD.

uniform mat4 world_view_projection;

in vec4 vertex;
in vec4 colour;
in vec2 uv0;

out vec4 tint;
out vec2 atlas_position;

void main() {
  tint = colour;
  atlas_position = uv0;
  gl_Position = world_view_projection * vertex;
}
