hairpin_library(sim
  SOURCES board.cpp box_contacts.cpp car_dynamics.cpp car_settings.cpp contact_solver.cpp contacts.cpp
          drivetrain.cpp footwork.cpp measure.cpp prop_bodies.cpp sweep.cpp sword.cpp
          wheel_spin.cpp world.cpp
  PUBLIC hairpin::track
  PRIVATE PkgConfig::bullet)
