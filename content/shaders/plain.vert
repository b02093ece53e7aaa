#version 330 core
// The vertex shader for meshes that are already in world coordinates.

#include "vertex.glsl"

void main() {
  put(vertex_position, vertex_normal, 0.0);
}
