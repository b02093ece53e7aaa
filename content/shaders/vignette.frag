#version 330 core
// Darkens the edges of an eye's sight, where motion is felt most.

#include "screen.glsl"

uniform vec3 eye_middle;
uniform vec3 eye_right;
uniform vec3 eye_up;
uniform float vignette;

void main() {
  vec3 sight = normalize(eye_middle + (2.0 * at.x - 1.0) * eye_right + (2.0 * at.y - 1.0) * eye_up);
  float clear = mix(0.6, 0.9, vignette);  // The cosine of the angle within which nothing is lost.
  target = vec4(0.0, 0.0, 0.0, min(3.0 * vignette, 1.0) * (1.0 - smoothstep(clear - 0.15, clear, dot(sight, eye_forward))));
}
