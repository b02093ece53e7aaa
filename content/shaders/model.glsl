// The roles that a material can have. The numbers must match the renderer's.

const float paint_role = 1.0;
const float brake_light_role = 2.0;
const float headlight_role = 3.0;
const float reverse_light_role = 4.0;
const float lamp_role = 5.0;
const float foliage_role = 6.0;
const float concrete_role = 7.0;

float has_role(vec4 finish, float role) {
  return abs(finish.z - role) < 0.5 ? 1.0 : 0.0;
}
