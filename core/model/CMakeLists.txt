hairpin_library(model
  SOURCES gltf_accessors.cpp gltf_reader.cpp levels.cpp model_import.cpp obj_reader.cpp
          source_textures.cpp volumes.cpp
  PUBLIC hairpin::track
  PRIVATE meshoptimizer::meshoptimizer PkgConfig::stb PkgConfig::tinygltf PkgConfig::tinyobjloader)
