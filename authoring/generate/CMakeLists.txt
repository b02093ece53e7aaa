hairpin_library(generate PUBLIC hairpin::importer)
