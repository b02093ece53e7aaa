hairpin_library(model
  PUBLIC hairpin::track
  PRIVATE meshoptimizer::meshoptimizer PkgConfig::stb PkgConfig::tinygltf PkgConfig::tinyobjloader)
