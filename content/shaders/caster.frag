#version 330 core
// For the sun only depth is kept.

void main() {}
