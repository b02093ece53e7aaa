hairpin_library(scenery
  PUBLIC hairpin::animation hairpin::netcode
  PRIVATE hairpin::gltf nanoflann::nanoflann)
