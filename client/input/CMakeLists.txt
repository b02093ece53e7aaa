hairpin_library(input
  SOURCES bindings.cpp control_names.cpp devices.cpp driving.cpp forces.cpp joystick.cpp
          listener.cpp swordplay.cpp
  PUBLIC hairpin::sim
  PRIVATE SDL2::SDL2)
