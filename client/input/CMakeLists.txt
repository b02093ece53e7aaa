hairpin_library(input
  PUBLIC hairpin::race
  PRIVATE SDL2::SDL2)
