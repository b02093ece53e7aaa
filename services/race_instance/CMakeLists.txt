hairpin_library(race_instance
  PUBLIC hairpin::ai hairpin::common hairpin::replay hairpin::wire
  PRIVATE hairpin::transport)
hairpin_embed(hairpin_race_instance scripts/store_checkpoints.lua scripts/release.lua)
hairpin_program(hairpin-race-instance SOURCES main.cpp LINK hairpin::race_instance)
