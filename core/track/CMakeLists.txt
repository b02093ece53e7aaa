hairpin_library(track
  PUBLIC hairpin::platform
  PRIVATE PkgConfig::spng)
