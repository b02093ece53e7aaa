# Dear ImGui is inside OgreOverlay, and must not be linked a second time.
hairpin_library(ui
  PUBLIC hairpin::input hairpin::netcode hairpin::text
  PRIVATE OgreOverlay utf8cpp)
target_include_directories(hairpin_ui SYSTEM PRIVATE ${IMGUI_INCLUDE_DIR})
