#version 330 core

#include "atmosphere.glsl"

uniform sampler2D noise;

in vec3 ray;
out vec4 screen_colour;

void main() {
  vec3 direction = normalize(ray);
  vec3 light = sky_colour(direction);
  light += sunlight * 4.0 * (1.0 - overcast) * smoothstep(0.9990, 0.9996, dot(direction, toward_sun));

  // Clouds lie on a ceiling. Where one is thinner toward the sun, its edge is lit.
  vec2 overhead = 0.17 * direction.xy / (max(direction.z, 0.0) + 0.16);
  float thickness = texture(noise, overhead).r;
  float sunward = texture(noise, overhead + 0.012 * toward_sun.xy).r;
  vec3 cloud = mix(vec3(0.78, 0.85, 0.98), vec3(1.45, 1.4, 1.3), clamp(0.6 + 6.0 * (thickness - sunward), 0.0, 1.0));
  cloud *= sky_tint * (1.0 - 0.78 * overcast);
  float cover = smoothstep(0.54 - 0.3 * overcast, 0.7, thickness) * smoothstep(0.01, 0.14, direction.z);
  screen_colour = to_screen(mix(light, cloud, 0.92 * cover));
}
