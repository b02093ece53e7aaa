hairpin_library(ai
  SOURCES driver.cpp field.cpp guide.cpp handling.cpp racecraft.cpp racing_line.cpp sensors.cpp
          traffic.cpp
  PUBLIC hairpin::rules
  PRIVATE Eigen3::Eigen)
