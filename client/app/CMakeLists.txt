hairpin_library(app
  SOURCES account_desk.cpp active_race.cpp control_screens.cpp gallery.cpp game.cpp game_loop.cpp
          game_offline.cpp game_online.cpp garage_screens.cpp gesture.cpp
          group_screens.cpp identity.cpp immersion.cpp local_server.cpp lounge.cpp
          page.cpp picture.cpp platform_x11.cpp play_screens.cpp preferences.cpp presentation.cpp
          race_screens.cpp record_screens.cpp replay_shelf.cpp screens.cpp screenshots.cpp server_desk.cpp
          settings_screens.cpp sittings.cpp soundtrack.cpp stage.cpp theatre.cpp theatre_screen.cpp
          window.cpp
  PUBLIC hairpin::audio hairpin::input hairpin::render hairpin::session hairpin::ui hairpin::xr
  PRIVATE SDL2::SDL2)
hairpin_program(hairpin-client SOURCES main.cpp LINK CLI11::CLI11 hairpin::editor_ui)
