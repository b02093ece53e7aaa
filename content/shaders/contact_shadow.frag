#version 330 core
// A soft dark patch under a car. `detail` is the position in it, then its half size, in metres.

in vec4 detail;
out vec4 screen_colour;

void main() {
  const float softness = 0.75;
  vec2 beyond = max(abs(detail.xy) - detail.zw + softness, 0.0) / softness;
  screen_colour = vec4(0.0, 0.0, 0.01, 0.65 * (1.0 - smoothstep(0.0, 1.0, length(beyond))));
}
