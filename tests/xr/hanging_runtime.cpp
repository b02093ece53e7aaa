// Preloaded into the real client, this is an OpenXR runtime with no headset, and with the faults of
// SteamVR for Linux. Where that would hang, this exits with a status of its own.

#include <cstdlib>

#include <openxr/openxr.h>

namespace {

constexpr int hung_in_destroy = 90;
constexpr int hung_at_exit = 91;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
XrResult xrCreateInstance(const XrInstanceCreateInfo* /*info*/, XrInstance* instance) {
  static int state = 0;
  *instance = reinterpret_cast<XrInstance>(&state);
  return std::atexit([] { std::_Exit(hung_at_exit); }) == 0 ? XR_SUCCESS : XR_ERROR_RUNTIME_FAILURE;
}

XrResult xrGetSystem(XrInstance /*instance*/, const XrSystemGetInfo* /*info*/,
                     XrSystemId* /*system*/) {
  return XR_ERROR_FORM_FACTOR_UNAVAILABLE;
}

XrResult xrDestroyInstance(XrInstance /*instance*/) {
  std::_Exit(hung_in_destroy);
}
// NOLINTEND(readability-identifier-naming)
