#version 330 core
// A headset's panel, and its pointer.

uniform mat4 view_projection;

in vec3 vertex;
in vec3 uv0;
out vec2 at;

void main() {
  at = uv0.xy;
  gl_Position = view_projection * vec4(vertex, 1.0);
}
