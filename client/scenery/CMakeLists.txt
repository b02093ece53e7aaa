hairpin_library(scenery
  SOURCES bodywork.cpp braking_line.cpp country_effects.cpp debris.cpp figures.cpp furnishing.cpp
          cover.cpp daylight.cpp dressing.cpp fences.cpp lakes.cpp land.cpp light_grid.cpp
          mesh_data.cpp model.cpp particle_kinds.cpp particles.cpp pit_meshes.cpp plants.cpp
          driver_pose.cpp duel_effects.cpp fighter_pose.cpp people.cpp rig_file.cpp
          race_effects.cpp rider_pose.cpp road_meshes.cpp scenery.cpp skid_marks.cpp
  PUBLIC hairpin::body hairpin::session
  PRIVATE nanoflann::nanoflann PkgConfig::tinygltf)
