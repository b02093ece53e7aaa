hairpin_library(animation
  PUBLIC hairpin::platform
  PRIVATE Eigen3::Eigen hairpin::gltf)
