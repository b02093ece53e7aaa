hairpin_library(leaderboard
  SOURCES boards.cpp leaderboard_service.cpp races.cpp result_reader.cpp tracks.cpp
  PUBLIC hairpin::common
  PRIVATE hairpin::replay)
hairpin_program(hairpin-leaderboard SOURCES main.cpp LINK hairpin::leaderboard)
