if(HAIRPIN_XR)
  hairpin_library(xr
    SOURCES controllers.cpp headset.cpp seat.cpp session.cpp swapchain.cpp
    PUBLIC hairpin::input hairpin::render
    PRIVATE hairpin::xr_binding OpenGL::OpenGL OpenXR::openxr_loader)
  target_compile_definitions(hairpin_xr PRIVATE GL_GLEXT_PROTOTYPES)
  # Linked to nothing, but compiled and linted all the same.
  hairpin_library(no_headset SOURCES no_headset.cpp PUBLIC hairpin::input hairpin::render)
else()
  hairpin_library(xr SOURCES no_headset.cpp seat.cpp PUBLIC hairpin::input hairpin::render)
endif()
