hairpin_library(rules
  SOURCES player_name.cpp progress.cpp race.cpp race_settings.cpp results.cpp
  PUBLIC hairpin::sim)
