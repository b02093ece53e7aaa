#version 330 core
// Props, barriers and painted marks. `detail` is roughness, glow, role and metal.

#include "fragment.glsl"
#ifdef SURFACE_MAPS
#define GLOSSY
#endif
#include "lighting.glsl"
#include "model.glsl"
#include "surface_maps.glsl"

#ifdef SKIN
uniform sampler2D skin;  // sRGB, at `extra.xy`
#endif

void main() {
  if (has_faded(tint.a)) {
    discard;
  }
#ifdef SKIN
  vec4 texel = texture(skin, extra.xy);
  if (texel.a < 0.5) {
    discard;
  }
  vec3 colour = pow(texel.rgb, vec3(2.2));
#else
  vec3 colour = tint.rgb;
#endif
  Surface surface = Surface(0.8 * colour, normalize(world_normal), detail.x, 0.5, detail.w, 0.0);
#ifdef SURFACE_MAPS
  bool upright = abs(surface.normal.z) < 0.7;
  vec3 u = upright && abs(surface.normal.x) > 0.7 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0);
  vec3 v = upright ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0);
  vec3 at = vec3(dot(world_position, u) / 3.0, dot(world_position, v) / 3.0, concrete_layer);
  Surface rough = with_normal_map(surface, texture(surface_normals, at), u, v, 1.0);
  rough.albedo *= 2.0 * texture(surface_colours, at).rgb;
  if (has_role(detail, concrete_role) > 0.0) {
    surface = rough;
  }
#endif
  // A window is dark by day, and lit from inside by night.
  vec3 glow = detail.y * max(colour, has_role(detail, lamp_role) * vec3(0.2, 0.14, 0.07));
  target = vec4(through_fog(light_from(weathered(surface, 0.9)) + glow), 1.0);
}
