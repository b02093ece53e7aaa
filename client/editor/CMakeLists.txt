hairpin_library(editor
  PUBLIC hairpin::check hairpin::model hairpin::netcode hairpin::scenery hairpin::importer)

add_subdirectory(ui)
