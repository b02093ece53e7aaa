// What the scene's vertex shaders pass to its fragment shaders. Each pair of shaders gives the last
// three values its own meaning.

VARYING vec3 world_position;
VARYING vec3 world_normal;
VARYING vec4 fog;
VARYING vec3 plain_light;  // The light on a white, matt surface, with no shadows or lamps.
VARYING vec4 tint;
VARYING vec4 detail;
VARYING vec4 extra;
