hairpin_library(race_instance
  SOURCES agones.cpp archive.cpp finished_race.cpp hosted_race.cpp input_buffer.cpp keeper.cpp
          orders.cpp race_host.cpp race_instance_service.cpp
          reporter.cpp simulation_thread.cpp track_cache.cpp udp_port.cpp
  PUBLIC hairpin::ai hairpin::common hairpin::replay hairpin::wire
  PRIVATE hairpin::transport)
hairpin_embed(hairpin_race_instance scripts/keep.lua scripts/release.lua)
hairpin_program(hairpin-race-instance SOURCES main.cpp LINK hairpin::race_instance)
