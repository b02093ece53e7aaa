hairpin_library(editor_ui
  SOURCES dialogs.cpp editor_loop.cpp event_panel.cpp gizmo.cpp imgui_input.cpp inspector.cpp
          overlay.cpp panels.cpp pen.cpp pointer.cpp scene.cpp shortcuts.cpp tool_panels.cpp
          widgets.cpp workshop.cpp workshop_errands.cpp
  PUBLIC hairpin::app hairpin::editor
  PRIVATE OgreOverlay SDL2::SDL2)
target_include_directories(hairpin_editor_ui SYSTEM PRIVATE ${IMGUI_INCLUDE_DIR})
