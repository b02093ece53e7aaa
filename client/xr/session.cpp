// Starts an OpenXR session on the OpenGL context that the window draws with.

#include <GL/gl.h>

#include "client/xr/openxr.hpp"
#include "platform/window/xr_binding.hpp"

#define XR_USE_GRAPHICS_API_OPENGL
#include <openxr/openxr_platform.h>

namespace hairpin::xr {
namespace {

/// The runtime must be asked this before it will make a session.
void check_opengl(XrInstance instance, XrSystemId system) {
  PFN_xrVoidFunction found = nullptr;
  require(xrGetInstanceProcAddr(instance, "xrGetOpenGLGraphicsRequirementsKHR", &found),
          "find its OpenGL functions");
  auto needs = blank<XrGraphicsRequirementsOpenGLKHR>(XR_TYPE_GRAPHICS_REQUIREMENTS_OPENGL_KHR);
  require(reinterpret_cast<PFN_xrGetOpenGLGraphicsRequirementsKHR>(found)(instance, system, &needs),
          "say which OpenGL it needs");
  GLint major = 0;
  GLint minor = 0;
  glGetIntegerv(GL_MAJOR_VERSION, &major);
  glGetIntegerv(GL_MINOR_VERSION, &minor);
  const std::pair<int, int> least(XR_VERSION_MAJOR(needs.minApiVersionSupported),
                                  XR_VERSION_MINOR(needs.minApiVersionSupported));
  if (std::pair(major, minor) < least) {
    throw Error("the runtime needs OpenGL {}.{}, and this is {}.{}", least.first, least.second,
                major, minor);
  }
}

}  // namespace

Owned<XrSession> create_session(XrInstance instance, XrSystemId system) {
  check_opengl(instance, system);
  const std::shared_ptr<const void> binding = platform::xr_graphics_binding();
  const XrSessionCreateInfo info{XR_TYPE_SESSION_CREATE_INFO, binding.get(), 0, system};
  XrSession session = XR_NULL_HANDLE;
  require(xrCreateSession(instance, &info, &session), "start a session");
  return {session, xrDestroySession};
}

}  // namespace hairpin::xr
