if(HAIRPIN_XR)
  hairpin_library(xr
    SOURCES controllers.cpp glx_binding.cpp headset.cpp seat.cpp swapchain.cpp
    PUBLIC hairpin::input hairpin::render
    PRIVATE OpenGL::GLX OpenGL::OpenGL OpenXR::openxr_loader X11::X11)
  target_compile_definitions(hairpin_xr PRIVATE GL_GLEXT_PROTOTYPES)
  # Linked to nothing, but compiled and linted all the same.
  hairpin_library(no_headset SOURCES no_headset.cpp PUBLIC hairpin::input hairpin::render)
else()
  hairpin_library(xr SOURCES no_headset.cpp seat.cpp PUBLIC hairpin::input hairpin::render)
endif()
