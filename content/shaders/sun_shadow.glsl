// Three square shadow maps side by side, each wider than the last.

#ifdef SHADOWS
uniform sampler2DShadow sun_shadow_map;
uniform mat4 sun_view;      // Maps a point to metres across and up, and a depth from 0 to 1.
uniform vec4 cascades[3];   // Each map's centre, one over its width, and the width of a texel.

// Where `point` is in the finest map that covers it. In w is its margin from the edge of all maps.
vec4 in_sun_shadow_map(vec3 point, vec3 normal, float jitter) {
  vec2 across = (sun_view * vec4(point, 1.0)).xy;
  vec4 cascade = cascades[2];
  float index = 2.0;
  for (int finer = 1; finer >= 0; --finer) {
    vec2 from_middle = abs(across - cascades[finer].xy) * cascades[finer].z;
    bool inside = max(from_middle.x, from_middle.y) < 0.49 - 0.04 * jitter;
    cascade = inside ? cascades[finer] : cascade;
    index = inside ? float(finer) : index;
  }
  // Move the point off the surface, so that the surface does not shadow itself.
  vec3 seen = (sun_view * vec4(point + (1.9 * normal + 1.2 * toward_light) * cascade.w, 1.0)).xyz;
  vec2 at = (seen.xy - cascade.xy) * cascade.z;
  float margin = 1.0 - smoothstep(0.44 + 0.5 * (2.0 - index), 0.49 + 0.5 * (2.0 - index), max(abs(at.x), abs(at.y)));
  margin *= step(seen.z, 1.0);  // A point far below the camera is beyond the maps' depth.
  return vec4((clamp(at.x, -0.5, 0.5) + 0.5 + index) / 3.0, at.y + 0.5, seen.z, margin);
}

float sun_in_air(vec3 point) {
  vec4 at = in_sun_shadow_map(point, vec3(0.0), 0.0);
  return mix(1.0, textureLod(sun_shadow_map, at.xyz, 0.0), at.w);
}

float sun_on(vec3 point, vec3 normal, float jitter) {
  vec4 at = in_sun_shadow_map(point, normal, jitter);
  vec3 texel = vec3(1.0 / 3.0, 1.0, 0.0) * cascades[0].z * cascades[0].w;
  float lit = textureLod(sun_shadow_map, at.xyz + texel * vec3(1.0, 0.4, 0.0), 0.0) +
              textureLod(sun_shadow_map, at.xyz + texel * vec3(-0.4, 1.0, 0.0), 0.0) +
              textureLod(sun_shadow_map, at.xyz + texel * vec3(-1.0, -0.4, 0.0), 0.0) +
              textureLod(sun_shadow_map, at.xyz + texel * vec3(0.4, -1.0, 0.0), 0.0);
  return mix(1.0, lit / 4.0, at.w);
}
#else
float sun_in_air(vec3 point) {
  return 1.0;
}

float sun_on(vec3 point, vec3 normal, float jitter) {
  return 1.0;
}
#endif
