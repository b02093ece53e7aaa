#version 330 core
// One triangle over the screen, at the far plane.

uniform mat4 inverse_view;
uniform mat4 inverse_projection;

in vec4 vertex;
out vec3 ray;

void main() {
  ray = mat3(inverse_view) * (inverse_projection * vec4(vertex.xy, 0.0, 1.0)).xyz;
  gl_Position = vec4(vertex.xy, 1.0, 1.0);
}
