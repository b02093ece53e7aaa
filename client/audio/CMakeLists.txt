hairpin_library(audio
  PUBLIC hairpin::wire
  PRIVATE PkgConfig::openal PkgConfig::opus)
