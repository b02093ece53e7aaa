hairpin_library(body
  SOURCES limb.cpp ragdoll.cpp skeleton.cpp
  PUBLIC hairpin::base
  PRIVATE Eigen3::Eigen)
