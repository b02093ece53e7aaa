# A target of its own, so that no server links SDL.
hairpin_library(window_system
  PUBLIC hairpin::base
  PRIVATE SDL2::SDL2)
