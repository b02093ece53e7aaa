hairpin_library(editor
  SOURCES blank_tracks.cpp brushes.cpp catalogue.cpp draft.cpp picking.cpp preview.cpp roadworks.cpp
          sight.cpp thing_edits.cpp things.cpp workbook.cpp
  PUBLIC hairpin::check hairpin::model hairpin::scenery hairpin::track_import)

add_subdirectory(ui)
