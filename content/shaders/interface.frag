#version 330 core

uniform sampler2D atlas;

in vec4 tint;
in vec2 atlas_position;
out vec4 screen_colour;

void main() {
  screen_colour = tint * texture(atlas, atlas_position);
}
