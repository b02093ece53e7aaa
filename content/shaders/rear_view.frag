#version 330 core
// The driving mirror: a picture in linear light, turned left for right.

#include "screen.glsl"
#include "tone.glsl"

void main() {
  target = vec4(to_screen(source_at(vec2(1.0 - at.x, at.y)).rgb), 1.0);
}
