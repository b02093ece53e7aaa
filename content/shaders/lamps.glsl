// Point lights and spotlights, found through the grid of light clusters.

uniform sampler2D lamp_lists;
uniform sampler2D lamp_data;  // A row each: position and range; colour and tile; direction and cone.

struct Lamp {
  vec3 toward;
  vec3 light;
};

// The grid cell that holds `point`. `at` is its position in the picture, from 0 to 1.
int lamp_cell(vec2 at, vec3 point) {
  float depth = max(dot(point - eye, eye_forward), 0.01);
  ivec3 cell = ivec3(clamp(vec3(at * vec2(16.0, 9.0), 1.0 + 1.8 * log2(depth / 2.0)), vec3(0.0), vec3(15.0, 8.0, 15.0)));
  return (cell.z * 9 + cell.y) * 16 + cell.x;
}

// The index of the lamp in a cell's slot, or -1 after the cell's last lamp.
int lamp_in(int cell, int slot) {
  return int(texelFetch(lamp_lists, ivec2(slot, cell), 0).r * 255.0 + 0.5) - 1;
}

#ifdef LAMP_SHADOWS
// Tiles of variance shadow maps: one for a spotlight, and six cube faces for a point light. Red and
// green are the depth moments of fixed objects, and blue and alpha those of moving ones.
uniform sampler2D lamp_shadow_map;
const vec2 lamp_tiles = vec2(6.0, 3.0);

float chebyshev(vec2 moments, float depth) {
  float variance = max(moments.y - square(moments.x), 0.00002);
  float likely = variance / (variance + square(max(depth - moments.x, 0.0)));
  return smoothstep(0.3, 1.0, likely);  // Less light leaks where shadows overlap.
}

// The share of a lamp's light that is not shadowed. The renderer must aim each tile the same way.
float lamp_reaching(float tile, vec3 out_of, float depth, vec4 beam) {
  float spread = sqrt(1.0 - square(beam.w)) / beam.w;
  vec3 forward = beam.xyz;
  if (beam.w <= -1.0) {
    vec3 size = abs(out_of);
    vec3 axis = size.x >= max(size.y, size.z) ? vec3(1.0, 0.0, 0.0) : size.y >= size.z ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, 1.0);
    float way = sign(dot(axis, out_of));
    forward = way * axis;
    tile += dot(axis, vec3(0.0, 2.0, 4.0)) + 0.5 - 0.5 * way;
    spread = 1.0;
  }
  vec3 right = normalize(cross(forward, abs(forward.z) > 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, 1.0)));
  vec2 at = vec2(dot(out_of, right), dot(out_of, cross(right, forward))) / (dot(out_of, forward) * spread);
  vec2 corner = vec2(mod(tile + 0.5, lamp_tiles.x) - 0.5, floor((tile + 0.5) / lamp_tiles.x));
  vec4 moments = textureLod(lamp_shadow_map, (corner + 0.5 + 0.5 * clamp(at, -0.995, 0.995)) / lamp_tiles, 0.0);
  return chebyshev(moments.xy, depth) * chebyshev(moments.zw, depth);
}
#endif

// `softness` is in m², and keeps the light finite at the lamp itself.
Lamp lamp_at(int index, vec3 point, float softness) {
  vec4 place = texelFetch(lamp_data, ivec2(0, index), 0);
  vec4 colour = texelFetch(lamp_data, ivec2(1, index), 0);
  vec4 beam = texelFetch(lamp_data, ivec2(2, index), 0);
  vec3 out_of = point - place.xyz;
  float range = length(out_of) + 0.0001;
  float depth = range / place.w;
  float strength = square(max(1.0 - square(square(depth)), 0.0)) / (range * range + softness + 0.012 * square(place.w));
  strength *= beam.w <= -1.0 ? 1.0 : square(smoothstep(beam.w, mix(beam.w, 1.0, 0.75), dot(out_of, beam.xyz) / range));
#ifdef LAMP_SHADOWS
  // The whole part of `colour.w` is the shadow tile, and the fraction is the shadow's fade.
  if (colour.w >= 0.0 && strength > 0.0) {
    strength *= mix(lamp_reaching(floor(colour.w), out_of, depth, beam), 1.0, fract(colour.w));
  }
#endif
  return Lamp(-out_of / range, colour.rgb * strength);
}
