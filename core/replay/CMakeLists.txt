hairpin_library(replay
  SOURCES classified.cpp container.cpp index.cpp laps.cpp recorder.cpp replay.cpp segment.cpp
          telemetry.cpp verify.cpp
  PUBLIC hairpin::rules)
