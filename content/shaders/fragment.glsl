// The start of every fragment shader of the scene.

#include "frame.glsl"
#include "atmosphere.glsl"
#include "diffuse.glsl"
#include "tone.glsl"
#define VARYING in
#include "varyings.glsl"

uniform sampler2D noise;

// For what is opaque, alpha is 1 if it stands still, and so blurs as the camera moves.
out vec4 target;

// Two levels of detail share the pixels as one gives way to the other: a positive `fade` keeps that
// share of them, and its negative keeps the rest.
bool has_faded(float fade) {
  float luck = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
  return fade >= 0.0 ? luck >= fade : luck < -fade;
}
