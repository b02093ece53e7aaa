hairpin_library(importer
  PUBLIC hairpin::track
  PRIVATE hairpin::modes pugixml::pugixml nanoflann::nanoflann)
