#pragma once

// Included before anything else wherever Bullet is compiled. It sends Bullet's calls of the C maths
// library to our own functions.

#include <cmath>

#include "core/maths/elementary.hpp"

// NOLINTBEGIN(readability-identifier-naming)
#define sinf hairpin::maths::sin
#define cosf hairpin::maths::cos
#define tanf hairpin::maths::tan
#define asinf hairpin::maths::asin
#define acosf hairpin::maths::acos
#define atanf hairpin::maths::atan
#define atan2f hairpin::maths::atan2
#define expf hairpin::maths::exp
#define logf hairpin::maths::log
#define powf hairpin::maths::pow
// NOLINTEND(readability-identifier-naming)
