hairpin_library(replay
  SOURCES container.cpp laps.cpp recorder.cpp replay.cpp segment.cpp telemetry.cpp verify.cpp
  PUBLIC hairpin::rules)
