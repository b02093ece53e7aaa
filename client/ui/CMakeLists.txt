# Dear ImGui is inside OgreOverlay, and must not be linked a second time.
hairpin_library(ui
  SOURCES ai_overlay.cpp canvas.cpp hud.cpp menu.cpp panels.cpp race_control.cpp
  PUBLIC hairpin::input hairpin::session
  PRIVATE OgreOverlay)
target_include_directories(hairpin_ui SYSTEM PRIVATE ${IMGUI_INCLUDE_DIR})
target_compile_definitions(hairpin_ui PRIVATE INTER_FONT_DIR="${INTER_FONT_DIR}")
