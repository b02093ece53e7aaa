hairpin_library(matchmaking
  SOURCES formats.cpp instances.cpp matching.cpp matchmaker.cpp matchmaking_service.cpp tickets.cpp
  PUBLIC hairpin::common)
hairpin_embed(hairpin_matchmaking
  scripts/cancel.lua scripts/claim.lua scripts/enqueue.lua scripts/poll.lua scripts/pool.lua
  scripts/settle.lua scripts/shared.lua)
hairpin_program(hairpin-matchmaking SOURCES main.cpp LINK hairpin::matchmaking)
