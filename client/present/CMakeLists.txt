hairpin_library(present
  FOLDERS camera effects hud sound car country arena circuit duel rally slope
  PUBLIC hairpin::animation hairpin::audio hairpin::input hairpin::netcode hairpin::render hairpin::ui
  PRIVATE nanoflann::nanoflann)
