// The per-instance attributes. They must match the renderer's instance layout.

in vec4 uv2;
in vec4 uv3;
in vec4 uv4;
in vec4 uv5;
#define instance_place uv2
#define instance_turn uv3
#define instance_tint uv4
#define instance_state uv5

vec3 turned_by(vec4 turn, vec3 local) {
  return local + 2.0 * cross(turn.xyz, cross(turn.xyz, local) + turn.w * local);
}

#ifdef BONES
// The skinning attributes: a vertex's bones and their weights. Each bone has a position and a
// rotation, as an instance does.
in vec4 uv6;
in vec4 uv7;
uniform vec4 bone_places[16];
uniform vec4 bone_turns[16];

// Applies the bones to `local`, which is a point if `moved` is 1 and a direction if it is 0.
vec3 skinned(vec3 local, float moved) {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 4; ++i) {
    int bone = int(uv6[i]);
    sum += uv7[i] * (moved * bone_places[bone].xyz + mix(1.0, bone_places[bone].w, moved) * turned_by(bone_turns[bone], local));
  }
  return sum;
}

vec3 turned(vec3 local) {
  return skinned(local, 0.0);
}

vec3 placed(vec3 local) {
  return skinned(local, 1.0);
}
#else
vec3 turned(vec3 local) {
  return turned_by(instance_turn, local);
}

vec3 placed(vec3 local) {
  return instance_place.xyz + instance_place.w * turned(local);
}
#endif
