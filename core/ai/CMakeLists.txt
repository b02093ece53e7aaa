hairpin_library(ai
  SOURCES driver.cpp field.cpp guide.cpp racing_line.cpp
  PUBLIC hairpin::rules
  PRIVATE Eigen3::Eigen)
