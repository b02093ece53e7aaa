hairpin_library(model
  PUBLIC hairpin::track
  PRIVATE hairpin::gltf meshoptimizer::meshoptimizer PkgConfig::stb PkgConfig::tinyobjloader)
