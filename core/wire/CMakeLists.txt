hairpin_library(wire
  PUBLIC hairpin::rules
  PRIVATE PkgConfig::sodium)
