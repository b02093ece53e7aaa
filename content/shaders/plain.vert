#version 330 core
// For meshes that are in their places already.

#include "vertex.glsl"

void main() {
  put(vertex_position, vertex_normal, 0.0);
}
