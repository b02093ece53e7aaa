hairpin_library(animation
  PUBLIC hairpin::base
  PRIVATE Eigen3::Eigen)
