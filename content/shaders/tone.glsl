// From linear light to the screen.

// Within 1.5 steps in 255 of the sRGB curve, and far cheaper than a power.
vec3 to_srgb(vec3 light) {
  vec3 root = sqrt(light + 0.001) - 0.0316228;
  return root * (1.37371 + root * (0.26434 * root - 0.60454));
}

// Like film: shadows deepen, and highlights roll off toward white rather than clip.
vec3 to_screen(vec3 light) {
  light *= (1.08 * light + 0.04) / (light + 0.09);
  light += 0.06 * max(light.r + light.g + light.b - 2.5, 0.0);
  return to_srgb(light * inversesqrt(1.0 + light * light));
}

// What a scene shader writes: linear light, or the final colour if no post-processing follows.
vec3 to_target(vec3 light) {
#ifdef OFFSCREEN
  return min(light, 40.0);
#else
  return to_screen(light);
#endif
}
