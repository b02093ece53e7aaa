hairpin_library(rules
  SOURCES flags.cpp pit_visit.cpp player_name.cpp progress.cpp race.cpp race_judging.cpp
          race_settings.cpp rating.cpp results.cpp time_of_day.cpp weather.cpp
  PUBLIC hairpin::sim)
