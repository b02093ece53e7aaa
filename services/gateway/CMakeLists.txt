hairpin_library(gateway
  PUBLIC hairpin::common)
hairpin_program(hairpin-gateway SOURCES main.cpp LINK hairpin::gateway)
