// Between the vertex and the fragment shaders of the scene. Each pair says what the last three hold.

VARYING vec3 world_position;
VARYING vec3 world_normal;
VARYING vec4 fog;
VARYING vec3 plain_light;  // On a white, matt surface, with no shadows and no lamps.
VARYING vec4 tint;
VARYING vec4 detail;
VARYING vec4 extra;
