// The attributes of Instance, in client/render/gpu_mesh.hpp.

in vec4 uv2;
in vec4 uv3;
in vec4 uv4;
in vec4 uv5;
#define instance_place uv2
#define instance_turn uv3
#define instance_tint uv4
#define instance_state uv5

vec3 turned(vec3 local) {
  return local + 2.0 * cross(instance_turn.xyz, cross(instance_turn.xyz, local) + instance_turn.w * local);
}

vec3 placed(vec3 local) {
  return instance_place.xyz + instance_place.w * turned(local);
}
