#version 330 core
// Clears some channels of a shadow map, and not others.

out vec4 target;

void main() {
  target = vec4(1.0);
}
