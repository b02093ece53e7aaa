# Dear ImGui is inside OgreOverlay, and must not be linked a second time.
hairpin_library(ui
  SOURCES ai_overlay.cpp canvas.cpp chat.cpp fonts.cpp hud.cpp hud_country.cpp hud_duel.cpp
          hud_events.cpp hud_rivals.cpp hud_timing.cpp menu.cpp menu_controls.cpp menu_lists.cpp
          panels.cpp race_control.cpp screen_keyboard.cpp tables.cpp track_map.cpp
  PUBLIC hairpin::input hairpin::session
  PRIVATE OgreOverlay utf8cpp)
target_include_directories(hairpin_ui SYSTEM PRIVATE ${IMGUI_INCLUDE_DIR})
target_compile_definitions(hairpin_ui PRIVATE INTER_FONT_DIR="${INTER_FONT_DIR}" CJK_FONT="${CJK_FONT}")
