hairpin_library(track_import
  PUBLIC hairpin::track
  PRIVATE pugixml::pugixml nanoflann::nanoflann)
