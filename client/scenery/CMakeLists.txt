hairpin_library(scenery
  PUBLIC hairpin::track
  PRIVATE hairpin::gltf hairpin::platform)
