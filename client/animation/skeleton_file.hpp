#pragma once

#include "client/animation/skeleton.hpp"
#include "core/base/bytes.hpp"

namespace hairpin::animation {

/// Reads the first skin of a glTF file, with the file's animations as its clips. Throws Error.
Skeleton parse_skeleton(ByteView file);

}  // namespace hairpin::animation
