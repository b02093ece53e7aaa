# Dear ImGui is inside OgreOverlay, and must not be linked a second time.
hairpin_library(ui
  PUBLIC hairpin::input hairpin::netcode
  PRIVATE OgreOverlay utf8cpp)
target_include_directories(hairpin_ui SYSTEM PRIVATE ${IMGUI_INCLUDE_DIR})
target_compile_definitions(hairpin_ui PRIVATE INTER_FONT_DIR="${INTER_FONT_DIR}" CJK_FONT="${CJK_FONT}")
