hairpin_library(sim
  SOURCES car_dynamics.cpp car_settings.cpp contacts.cpp drivetrain.cpp measure.cpp wheel_spin.cpp
          world.cpp
  PUBLIC hairpin::track
  PRIVATE PkgConfig::bullet)
