hairpin_library(shell
  PUBLIC hairpin::present hairpin::xr
  PRIVATE hairpin::window_system SDL2::SDL2)
hairpin_program(hairpin-client SOURCES main.cpp LINK CLI11::CLI11 hairpin::editor_ui)
add_dependencies(hairpin-client hairpin-gallery)
