#pragma once

// Private to this folder: OpenXR's handles, errors and axes.

#include <array>
#include <memory>

#include <openxr/openxr.h>
#include <openxr/openxr_reflection.h>

#include "core/base/error.hpp"
#include "core/maths/geometry.hpp"

namespace hairpin::xr {

template <class Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, XrResult (*)(Handle)>;

inline const char* name_of(XrResult result) {
#define HAIRPIN_NAME_OF(name, value) \
  case name:                         \
    return #name;
  switch (result) {
    XR_LIST_ENUM_XrResult(HAIRPIN_NAME_OF);
    default:
      return "an unknown error";
  }
#undef HAIRPIN_NAME_OF
}

/// Throws Error for a failure. `doing` is such as "begin a frame".
inline void require(XrResult result, std::string_view doing) {
  if (XR_FAILED(result)) {
    throw Error("OpenXR could not {}: {}", doing, name_of(result));
  }
}

/// An OpenXR struct that is all zeros but for its type.
template <class Struct>
Struct blank(XrStructureType type) {
  Struct made{};
  made.type = type;
  return made;
}

inline constexpr XrPosef no_pose{{0, 0, 0, 1}, {0, 0, 0}};

/// OpenXR has x to the right, y up and z back.
inline Pose game_pose(const XrPosef& pose) {
  const auto& [turn, at] = pose;
  return {{-at.z, -at.x, at.y}, glm::normalize(Quat(turn.w, -turn.z, -turn.x, turn.y))};
}

/// Makes a session on the current OpenGL context. Throws Error.
Owned<XrSession> create_session(XrInstance instance, XrSystemId system);

}  // namespace hairpin::xr
