#version 330 core
// The sun's shadow map needs only depth, so this shader writes no colour.

void main() {}
