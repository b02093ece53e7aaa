hairpin_library(wire
  PUBLIC hairpin::race
  PRIVATE PkgConfig::sodium)
