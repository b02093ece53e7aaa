#include <array>

#include <GL/glx.h>

#include "core/base/error.hpp"
#include "platform/window/xr_binding.hpp"

#define XR_USE_PLATFORM_XLIB
#define XR_USE_GRAPHICS_API_OPENGL
#include <openxr/openxr_platform.h>

namespace hairpin::platform {

std::shared_ptr<const void> xr_graphics_binding() {
  XrGraphicsBindingOpenGLXlibKHR binding{};
  binding.type = XR_TYPE_GRAPHICS_BINDING_OPENGL_XLIB_KHR;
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
  return std::make_shared<XrGraphicsBindingOpenGLXlibKHR>(binding);
}

}  // namespace hairpin::platform
