hairpin_library(importer
  PUBLIC hairpin::track
  PRIVATE pugixml::pugixml nanoflann::nanoflann)
