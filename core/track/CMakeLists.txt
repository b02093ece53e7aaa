hairpin_library(track
  SOURCES country_format.cpp emitters.cpp event_listing.cpp furniture.cpp image.cpp nav_grid.cpp obstacles.cpp
          pathfinder.cpp portrait.cpp prop_model.cpp reverse.cpp road.cpp road_format.cpp solid.cpp terrain.cpp
          track.cpp track_folder.cpp track_format.cpp water.cpp
  PUBLIC hairpin::base
  PRIVATE PkgConfig::spng)

add_subdirectory(import)
