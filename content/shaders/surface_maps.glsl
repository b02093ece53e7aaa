// The layers of tools/content/textures.py.

uniform sampler2DArray surface_colours;  // Half of a tint, and a height.
uniform sampler2DArray surface_normals;  // The lean along u and v, roughness, and specular.

const float asphalt_layer = 8.0;
const float concrete_layer = 9.0;

// The lean is along `u` and `v`, and counts for `strength`.
Surface with_normal_map(Surface surface, vec4 texel, vec3 u, vec3 v, float strength) {
  vec2 lean = (2.0 * texel.xy - 1.0) * strength;
  surface.normal = normalize(surface.normal + lean.x * u + lean.y * v);
  surface.roughness = texel.z;
  surface.specular *= 2.0 * texel.w;
  return surface;
}
