hairpin_library(track
  PUBLIC hairpin::base
  PRIVATE PkgConfig::spng)


