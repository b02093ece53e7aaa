#version 330 core
// Averages one period of the dither along `blur_step`, without crossing edges in depth. The last
// pass also adds motion blur, so that a single overlay carries all three effects.

#include "screen.glsl"
#include "depth.glsl"
#include "motion_blur.glsl"

uniform vec2 blur_step;

void main() {
  float depth = depth_at(at - 0.25 * pixel_size);
  vec4 sum = source_at(at);
  float total = 1.0;
  for (int i = 0; i < 4; ++i) {
    float steps = float(i < 2 ? i - 2 : i - 1);
    vec2 place = at + steps * blur_step;
    float alike = 1.0 - smoothstep(0.05, 0.16, abs(depth_at(place - 0.25 * pixel_size) / depth - 1.0));
    float weight = alike / abs(steps);
    sum += weight * source_at(place);
    total += weight;
  }
  target = sum / total;
#if defined(LAST) && defined(MOTION_BLUR)
  vec4 blurred = motion_blur(at);
  target = vec4(target.rgb + target.a * blurred.a * blurred.rgb, target.a * (1.0 - blurred.a));
#endif
}
