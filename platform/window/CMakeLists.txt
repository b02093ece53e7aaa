# These are targets of their own, so that no server links SDL or X11.
hairpin_library(window_system
  SOURCES window_system_x11.cpp
  PUBLIC hairpin::base
  PRIVATE SDL2::SDL2)

if(HAIRPIN_XR)
  hairpin_library(xr_binding
    SOURCES xr_binding_x11.cpp
    PUBLIC hairpin::base
    PRIVATE OpenGL::GLX OpenXR::openxr_loader X11::X11)
endif()
