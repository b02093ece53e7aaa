hairpin_library(editor_ui
  PUBLIC hairpin::shell hairpin::editor
  PRIVATE OgreOverlay SDL2::SDL2)
target_include_directories(hairpin_editor_ui SYSTEM PRIVATE ${IMGUI_INCLUDE_DIR})
