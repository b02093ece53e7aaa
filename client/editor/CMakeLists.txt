hairpin_library(editor
  PUBLIC hairpin::check hairpin::model hairpin::scenery hairpin::track_import)

add_subdirectory(ui)
