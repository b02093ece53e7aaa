hairpin_library(shell FOLDERS ../present
  PUBLIC hairpin::audio hairpin::input hairpin::render hairpin::netcode hairpin::ui hairpin::xr
  PRIVATE SDL2::SDL2)
hairpin_program(hairpin-client SOURCES main.cpp LINK CLI11::CLI11 hairpin::editor_ui)
