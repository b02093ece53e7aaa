#version 330 core
// The land. `tint` holds the splat map's weights: dirt, grass and rock.

#include "lighting.glsl"

void main() {
  float patches = texture(noise, world_position.xy / 190.0).r;
  float grain = texture(noise, world_position.xy / 11.0).g;
  vec3 weights = tint * vec3(0.5 + grain, 1.0, 0.5 + grain);
  weights *= weights;
  vec3 albedo = weights.x * vec3(0.26, 0.19, 0.10) * (0.75 + 0.5 * grain) +
                weights.y * grass(patches, grain) +
                weights.z * vec3(0.21, 0.20, 0.19) * (0.7 + 0.6 * grain);
  screen_colour = shade(albedo / max(weights.x + weights.y + weights.z, 0.001), 0.0, vec3(0.0));
}
