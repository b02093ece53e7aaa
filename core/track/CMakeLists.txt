hairpin_library(track
  SOURCES emitters.cpp image.cpp reverse.cpp road.cpp terrain.cpp track.cpp track_folder.cpp
          track_format.cpp
  PUBLIC hairpin::base
  PRIVATE PkgConfig::spng)

add_subdirectory(import)
