hairpin_library(replay
  PUBLIC hairpin::competition)
