#pragma once

// Elementary functions that give the same bits on every system. The C library's do not: each
// version rounds a little differently, and one bit is enough to change a race. These use only
// operations that IEEE 754 defines exactly, and are right to within one unit in a float's last
// place.

namespace hairpin::maths {

float sin(float angle);
float cos(float angle);
float tan(float angle);

float asin(float sine);
float acos(float cosine);
float atan(float tangent);
float atan2(float y, float x);

float hypot(float x, float y);

double exp(double power);
double log(double value);

/// `base` must not be negative.
double pow(double base, double power);

}  // namespace hairpin::maths
