hairpin_library(replay
  PUBLIC hairpin::rules)
