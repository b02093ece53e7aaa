hairpin_library(shell
  PUBLIC hairpin::present hairpin::xr
  PRIVATE hairpin::generate hairpin::window_system SDL2::SDL2)
