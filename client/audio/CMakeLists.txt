hairpin_library(audio
  SOURCES ambient_waves.cpp arena_waves.cpp car_waves.cpp country_sounds.cpp mixer.cpp music.cpp
          duel_sounds.cpp sword_waves.cpp race_sounds.cpp sound_device.cpp sounds.cpp voice_chat.cpp
  PUBLIC hairpin::session
  PRIVATE PkgConfig::openal PkgConfig::opus)
