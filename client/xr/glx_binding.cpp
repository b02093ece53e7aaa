// The one part of OpenXR that depends on the window system.

#include <GL/glx.h>

#include "client/xr/openxr.hpp"

#define XR_USE_PLATFORM_XLIB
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
  auto binding = blank<XrGraphicsBindingOpenGLXlibKHR>(XR_TYPE_GRAPHICS_BINDING_OPENGL_XLIB_KHR);
  Display* display = binding.xDisplay = glXGetCurrentDisplay();
  binding.glxDrawable = glXGetCurrentDrawable();
  binding.glxContext = glXGetCurrentContext();
  std::array<int, 3> wanted{GLX_FBCONFIG_ID, 0, 0};
  glXQueryContext(display, binding.glxContext, GLX_FBCONFIG_ID, &wanted[1]);
  int count = 0;
  const std::unique_ptr<GLXFBConfig, int (*)(void*)> configs(
      glXChooseFBConfig(display, DefaultScreen(display), wanted.data(), &count), XFree);
  if (count == 0) {
    throw Error("the window's GLX configuration cannot be found");
  }
  binding.glxFBConfig = *configs;
  int visual = 0;
  glXGetFBConfigAttrib(display, binding.glxFBConfig, GLX_VISUAL_ID, &visual);
  binding.visualid = visual;
  const XrSessionCreateInfo info{XR_TYPE_SESSION_CREATE_INFO, &binding, 0, system};
  XrSession session = XR_NULL_HANDLE;
  require(xrCreateSession(instance, &info, &session), "start a session");
  return {session, xrDestroySession};
}

}  // namespace hairpin::xr
