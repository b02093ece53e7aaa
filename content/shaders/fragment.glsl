// The start of every fragment shader of the scene.

#include "frame.glsl"
#include "atmosphere.glsl"
#include "diffuse.glsl"
#include "tone.glsl"
#define VARYING in
#include "varyings.glsl"

uniform sampler2D noise;

// On opaque surfaces, alpha is 1 if the surface is stationary and so should get motion blur.
out vec4 target;

// Dissolves one level of detail into another. A positive `fade` keeps that share of the pixels, and
// the same value negated keeps the rest.
bool has_faded(float fade) {
  float luck = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
  return fade >= 0.0 ? luck >= fade : luck < -fade;
}
