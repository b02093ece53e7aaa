#version 330 core
// Draws the overlay that is laid over the scene. Its rgb is the light that the air scatters, and
// its alpha is ambient occlusion. The result is dithered, and veil_blur.frag smooths it.

#include "screen.glsl"
#include "depth.glsl"
#include "sun_shadow.glsl"
#ifdef LAMPS
#include "lamps.glsl"
#endif

uniform vec3 eye_right;  // From the picture's centre to its edges, 1 m in front of the eye.
uniform vec3 eye_up;
uniform vec3 eye_middle;  // From the eye to that centre. In a headset it is not straight ahead.

// The vector from the eye to the surface that is seen at `place`.
vec3 sight_to(vec2 place) {
  // Snap to the centre of a pixel, where the depth is exact.
  place = (floor(place / pixel_size - 0.25) + 0.5) * pixel_size;
  return depth_at(place) * (eye_middle + (2.0 * place.x - 1.0) * eye_right + (2.0 * place.y - 1.0) * eye_up);
}

// The step along the surface to a neighbouring pixel. Of the two neighbours, the nearer one is on
// the same surface.
vec3 along_surface(vec3 sight, vec2 pixel) {
  vec3 ahead = sight_to(at + pixel) - sight;
  vec3 behind = sight - sight_to(at - pixel);
  return dot(ahead, ahead) < dot(behind, behind) ? ahead : behind;
}

float openness(vec3 sight, float jitter) {
  const int looks = 6;
  float range = length(sight);
  float reach = 0.9 + 0.03 * range;  // m
  vec3 normal = normalize(cross(along_surface(sight, vec2(pixel_size.x, 0.0)), along_surface(sight, vec2(0.0, pixel_size.y))));
  vec2 on_screen = min(0.5 * reach / range, 0.07) / vec2(length(eye_right), length(eye_up));
  vec2 way = vec2(cos(6.2832 * jitter), sin(6.2832 * jitter));
  float hidden = 0.0;
  for (int look = 0; look < looks; ++look) {
    way = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * way;
    vec3 to = sight_to(clamp(at + way * on_screen * (float(look) + 0.3 + fract(4.0 * jitter)) / float(looks), pixel_size, 1.0 - pixel_size)) - sight;
    float apart = length(to) + 0.001;
    hidden += max(dot(to, normal) / apart - 0.15, 0.0) * (1.0 - smoothstep(reach, 2.0 * reach, apart));
  }
  return 1.0 - min(1.9 * hidden / float(looks), 0.7) * (1.0 - smoothstep(90.0, 160.0, range));
}

vec3 scattered(vec3 sight, float jitter) {
  const int steps = 8;
  float range = min(length(sight), 110.0);
  vec3 direction = normalize(sight);
  float low_sun = 1.0 - smoothstep(0.1, 0.6, toward_light.z);
  float forward = 0.08 + 1.0 / (1.0 + 14.0 * (1.0 - dot(direction, toward_light)));
  vec3 from_sun = sunlight * forward * (0.00012 + 0.0006 * low_sun);
  vec3 light = vec3(0.0);
  for (int i = 0; i < steps; ++i) {
    // The samples are closer together near the eye.
    float share = (float(i) + jitter) / float(steps);
    vec3 point = eye + direction * range * share * share;
    vec3 here = from_sun * sun_in_air(point);
#ifdef LAMPS
    int cell = lamp_cell(at, point);
    for (int slot = 0, index = lamp_in(cell, 0); index >= 0; index = lamp_in(cell, ++slot)) {
      here += lamp_at(index, point, 3.0).light * (0.0003 + 0.00015 * overcast);
    }
#endif
    light += here * range * 2.0 * share / float(steps);
  }
  return light;
}

void main() {
  vec3 sight = sight_to(at);
  float jitter = dither(gl_FragCoord.xy);
  target = vec4(0.0, 0.0, 0.0, 1.0);
#ifdef LIGHT_SHAFTS
  target.rgb = scattered(sight, jitter);
#endif
#ifdef AMBIENT_OCCLUSION
  target.a = openness(sight, jitter);
#endif
}
