#version 330 core
// Morphs the land between levels of detail. A vertex's colour and `detail.x` hold its normal and
// height in the next coarser level. The output `tint` is the distant mountains' colour and how much
// of it shows. The output `extra` is the position on the maps, and the height above the snow line.

#include "vertex.glsl"

uniform float coarseness;
uniform vec4 cover_frame;
uniform vec3 wild_ground;
uniform vec3 wild_rock;
uniform float snow_line;  // m

void main() {
  put(vec3(vertex_position.xy, mix(vertex_position.z, vertex_detail.x, coarseness)), mix(vertex_normal, vertex_colour, coarseness), 0.0);

  // Off the map are mountains: forest or sand, then rock, then snow.
  extra.xy = vertex_position.xy * cover_frame.xy + cover_frame.zw;
  vec2 beyond = max(abs(extra.xy - 0.5) - 0.5, 0.0) / cover_frame.xy;
  float height = world_position.z - haze_floor;
  vec3 wild = mix(wild_ground, wild_rock, smoothstep(0.0, 0.12, height / 1500.0 + 0.74 - world_normal.z));
  tint = vec4(wild, min((beyond.x + beyond.y) / 90.0, 1.0));
  extra.z = (height + 330.0 * (world_normal.z - 0.9) - snow_line) / 30.0;
}
