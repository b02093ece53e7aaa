hairpin_library(sim
  PUBLIC hairpin::track
  PRIVATE PkgConfig::bullet)
