hairpin_library(app
  SOURCES account_desk.cpp active_race.cpp gallery.cpp game.cpp game_loop.cpp game_online.cpp group_screens.cpp
          identity.cpp lounge.cpp platform_x11.cpp preferences.cpp record_screens.cpp screens.cpp
          graphics_screen.cpp sittings.cpp stage.cpp window.cpp
  PUBLIC hairpin::audio hairpin::input hairpin::render hairpin::session hairpin::ui
  PRIVATE SDL2::SDL2)
hairpin_program(hairpin-client SOURCES main.cpp LINK CLI11::CLI11 hairpin::app)
