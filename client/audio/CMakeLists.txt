hairpin_library(audio
  PUBLIC hairpin::netcode
  PRIVATE PkgConfig::openal PkgConfig::opus)
