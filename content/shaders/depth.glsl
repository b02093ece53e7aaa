// Reads the depth buffer of the opaque scene.

uniform sampler2D scene_depth;

// Converts a depth buffer value to metres in front of the eye.
float metres_deep(float depth) {
  return near_clip * far_clip / (far_clip - depth * (far_clip - near_clip));
}

float depth_at(vec2 at) {
  return metres_deep(textureLod(scene_depth, at, 0.0).r);
}
