#version 330 core
// Writes white, to clear only some channels of a shadow map.

out vec4 target;

void main() {
  target = vec4(1.0);
}
