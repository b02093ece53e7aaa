#version 330 core
// Anti-aliasing: finds the way that an edge runs from the brightness in alpha, and blurs along it.

#include "screen.glsl"

void main() {
  vec4 own = texelFetch(source, ivec2(gl_FragCoord.xy), 0);
  vec4 corners = vec4(source_at(at + pixel_size * vec2(-0.5, -0.5)).a, source_at(at + pixel_size * vec2(0.5, -0.5)).a,
                      source_at(at + pixel_size * vec2(-0.5, 0.5)).a, source_at(at + pixel_size * vec2(0.5, 0.5)).a);
  vec2 rise = vec2(dot(corners, vec4(-1.0, 1.0, -1.0, 1.0)), dot(corners, vec4(-1.0, -1.0, 1.0, 1.0)));
  float contrast = length(rise);
  // The nearer an edge is to level or upright, the longer its steps.
  vec2 along = vec2(rise.y, -rise.x) / (contrast + 0.0001);
  along *= pixel_size * min(0.55 / (min(abs(along.x), abs(along.y)) + 0.01), 2.4);
  vec4 near = (source_at(at + 0.4 * along) + source_at(at - 0.4 * along)) / 2.0;
  vec4 wide = near / 2.0 + (source_at(at + 1.2 * along) + source_at(at - 1.2 * along)) / 4.0;
  vec3 smoothed = abs(wide.a - near.a) < 0.3 * contrast ? wide.rgb : near.rgb;
  target = vec4(mix(own.rgb, smoothed, smoothstep(0.04, 0.1, contrast)), 1.0);
}
