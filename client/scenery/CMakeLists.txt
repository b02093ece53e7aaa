hairpin_library(scenery
  PUBLIC hairpin::animation hairpin::netcode
  PRIVATE nanoflann::nanoflann PkgConfig::tinygltf)
