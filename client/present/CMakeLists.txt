hairpin_library(present
  FOLDERS *
  PUBLIC hairpin::animation hairpin::audio hairpin::input hairpin::netcode hairpin::render hairpin::ui
  PRIVATE nanoflann::nanoflann)
