#version 330 core
// Transforms cars, props and plants. An instance's state is how hard it brakes, whether it
// reverses, its livery, and how far the wind bends it. The output `extra` is the position in the
// model, and the livery.

#include "vertex.glsl"
#include "instance.glsl"
#include "model.glsl"

uniform vec3 wind;

void main() {
  vec3 point = placed(vertex_position);
#ifdef WIND
  // Gusts run over the land, and each bough has its own flutter.
  float gust = 0.6 + sin(1.3 * clock - 0.05 * dot(instance_place.xyz, wind)) + 0.35 * sin(4.1 * clock + dot(point, vec3(0.9, 1.3, 0.7)));
  point += wind * gust * instance_state.w * square(max(vertex_position.z, 0.0));
#endif
  put(point, turned(vertex_normal), 0.4 * has_role(vertex_detail, foliage_role));
  float tinted = has_role(detail, paint_role) + has_role(detail, foliage_role);
  tint = vec4(vertex_colour * mix(vec3(1.0), instance_tint.rgb, tinted), instance_tint.a);
  detail.y += has_role(detail, brake_light_role) * (5.0 * instance_state.x + 1.5 * lamps_lit) +
              has_role(detail, reverse_light_role) * 4.0 * instance_state.y +
              has_role(detail, headlight_role) * 9.0 * lamps_lit + has_role(detail, lamp_role) * 5.0 * lamps_lit;
  extra = vec4(vertex_position, instance_state.z);
#ifdef SKIN
  extra.xy = vertex_colour.xy;
#endif
}
