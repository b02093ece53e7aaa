hairpin_library(rules
  SOURCES arena_referee.cpp circuit_referee.cpp classification.cpp country_referee.cpp damage.cpp
          duel_referee.cpp flags.cpp modes.cpp pit_visit.cpp player_name.cpp progress.cpp race.cpp
          race_rating.cpp race_settings.cpp rally_referee.cpp rating.cpp referee.cpp results.cpp
          scene.cpp slope_referee.cpp tally.cpp time_of_day.cpp weather.cpp
  PUBLIC hairpin::sim)
