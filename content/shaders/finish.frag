#version 330 core
// Bloom and the tone curve. Alpha is the brightness, for smooth_edges.frag.

#include "screen.glsl"
#include "tone.glsl"

uniform sampler2D glare;

void main() {
  vec4 own = texelFetch(source, ivec2(gl_FragCoord.xy), 0);
#ifdef BLOOM
  own.rgb += 0.075 * textureLod(glare, at, 0.0).rgb;
#endif
  vec3 colour = to_screen(own.rgb) + (dither(gl_FragCoord.xy) - 0.5) / 255.0;
  target = vec4(colour, dot(colour, vec3(0.3, 0.55, 0.15)));
}
