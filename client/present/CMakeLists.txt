hairpin_library(present
  PUBLIC hairpin::audio hairpin::input hairpin::netcode hairpin::render hairpin::ui)
