hairpin_library(wire
  SOURCES channel.cpp facts.cpp handshake.cpp input_message.cpp rounded_car.cpp snapshot.cpp voice_message.cpp
  PUBLIC hairpin::rules
  PRIVATE PkgConfig::sodium)
