#version 330 core

uniform sampler2D panel;  // The screen's colours, already multiplied by their alpha.

in vec2 at;
out vec4 target;

void main() {
#ifdef BEAM
  target = 0.8 * vec4(0.95, 0.35, 0.22, 1.0);
#else
  // Take four samples, because the panel's texture has more pixels than the headset shows it with.
  vec2 across = 0.25 * dFdx(at);
  vec2 up = 0.25 * dFdy(at);
  target = 0.25 * (texture(panel, at + across + up) + texture(panel, at + across - up) +
                   texture(panel, at - across + up) + texture(panel, at - across - up));
#endif
}
