hairpin_library(gltf PUBLIC hairpin::base PkgConfig::tinygltf)
