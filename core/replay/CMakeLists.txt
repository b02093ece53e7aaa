hairpin_library(replay
  SOURCES container.cpp recorder.cpp replay.cpp segment.cpp telemetry.cpp verify.cpp
  PUBLIC hairpin::rules)
