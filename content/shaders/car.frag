#version 330 core
// Shades a car. `detail` is roughness, glow, role and metal. `extra` is the position on the car and
// its livery number, which is negative for metallic paint.

#include "fragment.glsl"
#define GLOSSY
// Beams that are bright enough for the road would bleach the car in front.
#define LAMP_SHARE 0.3
#include "lighting.glsl"
#include "model.glsl"

// 1 where `distance` is negative, blended over `pixel` metres.
float within(float distance, float pixel) {
  return clamp(0.5 - distance / pixel, 0.0, 1.0);
}

// The distance from `at` to a seven-segment figure of `digit`, one unit wide and two high.
float to_figure(vec2 at, float digit) {
  const int bars[10] = int[10](119, 36, 93, 109, 46, 107, 123, 37, 127, 111);
  int lit = bars[int(digit + 0.5)];
  int row = int(clamp(floor(1.5 - at.y), 0.0, 2.0));
  int upright = (at.y > 0.0 ? 1 : 4) + (at.x > 0.0 ? 1 : 0);
  float level = max(abs(at.x) - 0.5, abs(at.y - 1.0 + float(row)));
  float standing = max(abs(abs(at.x) - 0.5), abs(at.y) - 1.0);
  return min((lit >> (3 * row) & 1) == 1 ? level : 1.0, (lit >> upright & 1) == 1 ? standing : 1.0) - 0.19;
}

vec3 livery(vec3 paint, vec3 at, float number) {
  float pixel = length(fwidth(at)) * 0.7 + 0.0001;
  float style = mod(number + 0.5, 4.0);
  float side = abs(at.y);
  float stripes = abs(side - 0.14) - 0.085;
  float swoop = max(abs(at.z - 0.42 + 0.11 * at.x) - 0.075, min(0.75 - side, 1.0));
  float band = abs(side - 0.33) - 0.025;
  float tail = at.x + 0.55 + 0.9 * at.z - 0.5 * side;
  float marked = style < 1.0 ? stripes : style < 2.0 ? min(swoop, side - 0.22) : style < 3.0 ? min(band, side - 0.26) : min(tail + 0.4, abs(tail + 0.15) - 0.08);
  bool pale = dot(paint, vec3(0.3, 0.6, 0.1)) > 0.45;
  vec3 second = pale || (style > 2.0 && style < 3.0) ? vec3(0.015, 0.017, 0.025) : vec3(0.9, 0.9, 0.86);
  paint = mix(paint, second, within(marked, pixel));

  vec2 door = vec2((0.18 - at.x) * sign(at.y), at.z - 0.47);
  float roundel = within(max(length(door) - 0.21, 0.75 - side), pixel);
  float tens = floor((number + 0.5) / 10.0);
  float figure = tens == 0.0 ? to_figure(door / 0.1, number) : to_figure(vec2(door.x - sign(door.x) * 0.08, door.y) / 0.09, door.x < 0.0 ? tens : number - 10.0 * tens);
  return mix(paint, vec3(0.9 - 0.88 * within(0.1 * figure, pixel)), roundel);
}

void main() {
  float painted = has_role(detail, paint_role);
  vec3 albedo = 0.62 * mix(tint.rgb, livery(tint.rgb, extra.xyz, abs(extra.w)), painted);
  if (has_faded(tint.a)) {
    discard;
  }
  // Paint and glass have a clear coat, which mirrors more than a bare surface.
  float coat = 0.25 * painted + 1.1 * step(detail.x, 0.12);
  albedo *= mix(1.0, smoothstep(-0.6, 0.55, extra.z), painted);
  Surface surface = Surface(albedo, normalize(world_normal), mix(detail.x, 0.14, painted), 0.5 + coat, max(detail.w, extra.w < 0.0 ? 0.8 * painted : 0.0), 0.0);
  target = vec4(through_fog(light_from(surface) + tint.rgb * detail.y), 0.0);
}
