#pragma once

#include <array>
#include <string_view>

namespace hairpin::present {

/// A driver can choose only the first `driving_cameras` of these.
enum class CameraKind { chase, bonnet, cockpit, television, director, free };

inline constexpr std::array<std::string_view, 6> camera_names{"chase",      "bonnet",   "cockpit",
                                                              "television", "director", "free"};
inline constexpr int driving_cameras = 3;

}  // namespace hairpin::present
