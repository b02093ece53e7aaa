// Sun, shadow, skylight and haze, for the fragment shaders that follow world.vert.

#include "atmosphere.glsl"

uniform sampler2D noise;
uniform sampler2DShadow near_shadow_map;
uniform sampler2DShadow far_shadow_map;
uniform float shadow_texel;  // 0 when there are no shadows.
uniform vec3 camera_position;
uniform float far_clip;

in vec3 world_position;
in vec3 world_normal;
in vec3 tint;
in vec4 detail;
in vec3 near_shadow;
in vec3 far_shadow;

out vec4 screen_colour;

// 1 in the middle of a shadow map, falling to 0 at its edge.
float coverage(vec3 at) {
  vec2 from_middle = abs(at.xy - 0.5);
  return 1.0 - smoothstep(0.42, 0.49, max(from_middle.x, from_middle.y));
}

float sun_reaching() {
  if (shadow_texel == 0.0) {
    return 1.0;
  }
  float lit = 1.0;
  float near_share = coverage(near_shadow);
  float far_share = coverage(far_shadow);
  if (near_share < 1.0 && far_share > 0.0) {
    lit = mix(1.0, textureLod(far_shadow_map, vec3(far_shadow.xy, 0.5 * far_shadow.z + 0.4997), 0.0), far_share);
  }
  if (near_share > 0.0) {
    lit = mix(lit, textureLod(near_shadow_map, vec3(near_shadow.xy, 0.5 * near_shadow.z + 0.49993), 0.0), near_share);
  }
  return lit;
}

// `gloss` runs from 0, matt, to 1, a mirror-like coat.
vec4 shade(vec3 albedo, float gloss, vec3 glow) {
  vec3 normal = normalize(world_normal);
  vec3 from_camera = world_position - camera_position;
  float range = length(from_camera);
  vec3 view = from_camera / range;

  float facing = max(dot(normal, toward_sun), 0.0);
  float sun = facing > 0.0 ? sun_reaching() * (1.0 - 0.88 * overcast) : 0.0;
  vec3 skylight = max(sky_tint, vec3(0.13, 0.16, 0.24)) * mix(vec3(0.46, 0.42, 0.32), vec3(0.38, 0.48, 0.68), 0.5 + 0.5 * normal.z);
  vec3 light = albedo * (sunlight * facing * sun + skylight) + glow;

  if (gloss > 0.3) {
    vec3 mirrored = reflect(view, normal);
    vec3 surroundings = mix(sky_tint * vec3(0.07, 0.08, 0.06), sky_colour(mirrored), smoothstep(-0.02, 0.08, mirrored.z));
    float grazing = 1.0 - max(dot(-view, normal), 0.0);
    float fresnel = 0.05 + 0.5 * grazing * grazing * grazing * grazing;
    light = mix(light, surroundings, fresnel * gloss * gloss);
    light += sunlight * sun * gloss * pow(max(dot(mirrored, toward_sun), 0.0), 200.0 * gloss * gloss);
  }

  float haze = max(1.0 - exp(-range / mix(3400.0, 700.0, overcast)), smoothstep(0.6, 1.0, range / far_clip));
  return to_screen(mix(light, sky_colour(vec3(view.xy, max(view.z, 0.0) * haze)), haze));
}

// Shared by the verges and the land, so that no seam shows at the barriers.
vec3 grass(float patches, float grain) {
  vec3 green = mix(vec3(0.062, 0.155, 0.026), vec3(0.165, 0.235, 0.042), patches);
  return green * (0.72 + 0.56 * grain);
}
