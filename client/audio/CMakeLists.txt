hairpin_library(audio
  SOURCES engine_sounds.cpp engine_wave.cpp sound_device.cpp
  PUBLIC hairpin::session
  PRIVATE PkgConfig::openal)
