#version 330 core

#include "screen.glsl"

void main() {
  target = source_at(at);
}
