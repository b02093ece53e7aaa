hairpin_library(input
  PUBLIC hairpin::sim
  PRIVATE SDL2::SDL2)
