hairpin_library(input
  SOURCES devices.cpp driving.cpp
  PUBLIC hairpin::sim
  PRIVATE SDL2::SDL2)
