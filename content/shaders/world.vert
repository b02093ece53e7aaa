#version 330 core
// Everything that stands in the world. client/render/mesh_data.hpp describes the attributes.

uniform mat4 world;
uniform mat4 world_view_projection;
uniform mat4 shadow_projections[2];

in vec4 vertex;
in vec3 normal;
in vec3 uv0;
in vec4 uv1;

out vec3 world_position;
out vec3 world_normal;
out vec3 tint;
out vec4 detail;
out vec3 near_shadow;
out vec3 far_shadow;

void main() {
  world_position = (world * vertex).xyz;
  world_normal = mat3(world) * normal;
  tint = uv0;
  detail = uv1;
  // Looked up a little off the surface, so that it does not shadow itself.
  near_shadow = (shadow_projections[0] * vec4(world_position + 0.04 * world_normal, 1.0)).xyz;
  far_shadow = (shadow_projections[1] * vec4(world_position + 0.25 * world_normal, 1.0)).xyz;
  gl_Position = world_view_projection * vertex;
}
