# Dear ImGui is inside OgreOverlay, and must not be linked a second time.
hairpin_library(text
  PUBLIC hairpin::base
  PRIVATE OgreOverlay utf8cpp)
target_include_directories(hairpin_text SYSTEM PRIVATE ${IMGUI_INCLUDE_DIR})
target_compile_definitions(hairpin_text PRIVATE INTER_FONT_DIR="${INTER_FONT_DIR}" CJK_FONT="${CJK_FONT}")
