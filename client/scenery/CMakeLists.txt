hairpin_library(scenery
  SOURCES braking_line.cpp
          cover.cpp daylight.cpp dressing.cpp fences.cpp lakes.cpp land.cpp light_grid.cpp
          mesh_data.cpp model.cpp particle_kinds.cpp particles.cpp pit_meshes.cpp plants.cpp
          race_effects.cpp road_meshes.cpp scenery.cpp skid_marks.cpp
  PUBLIC hairpin::session
  PRIVATE PkgConfig::tinygltf)
