// The start of every shader that works on a whole picture.

#include "frame.glsl"

uniform sampler2D source;

in vec2 at;
out vec4 target;

vec4 source_at(vec2 place) {
  return textureLod(source, place, 0.0);
}
