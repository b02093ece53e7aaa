hairpin_library(leaderboard
  PUBLIC hairpin::check hairpin::common hairpin::replay hairpin::transport
  PRIVATE hairpin::generate)
hairpin_program(hairpin-leaderboard SOURCES main.cpp LINK hairpin::leaderboard)
hairpin_program(hairpin-replay-check SOURCES replay_check_main.cpp LINK hairpin::leaderboard)
hairpin_program(hairpin-track-check SOURCES track_check_main.cpp LINK hairpin::leaderboard)
hairpin_program(hairpin-medal-laps SOURCES medal_laps_main.cpp LINK hairpin::leaderboard)
add_dependencies(hairpin-leaderboard hairpin-medal-laps hairpin-replay-check hairpin-track-check)
