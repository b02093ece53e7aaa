#version 330 core
// One triangle over the whole target.

in vec3 vertex;
out vec2 at;

void main() {
  at = 0.5 + 0.5 * vertex.xy;
  gl_Position = vec4(vertex, 1.0);
}
