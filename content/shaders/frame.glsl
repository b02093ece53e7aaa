// The uniforms that stay the same for a whole frame.

uniform mat4 view_projection;
uniform vec3 eye;
uniform vec3 eye_forward;
uniform vec2 pixel_size;  // One pixel, as a fraction of the picture.
uniform float clock;      // s

uniform vec3 toward_light;
uniform vec3 sunlight;
uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 sky_glow;
uniform vec3 sky_light;
uniform float night;
uniform float lamps_lit;
uniform float haze;
uniform float haze_floor;  // m
uniform float overcast;
uniform float wetness;
uniform float snow_cover;

// The least distance to the far plane, in m. The picture's depth runs from `near_clip` to it.
uniform float far_clip;
uniform float near_clip;

float square(float value) {
  return value * value;
}

// An ordered dither value from 0 to 1. Each 4 by 4 block of pixels has all 16 values.
float dither(vec2 pixel) {
  ivec2 at = ivec2(pixel);
  int diagonal = at.x ^ at.y;
  return (float((diagonal & 1) * 8 + (at.y & 1) * 4 + (diagonal & 2) + (at.y & 2) / 2) + 0.5) / 16.0;
}
