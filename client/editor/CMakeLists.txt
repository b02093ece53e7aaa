hairpin_library(editor
  PUBLIC hairpin::check hairpin::model hairpin::scenery hairpin::importer)

add_subdirectory(ui)
