hairpin_library(modes FOLDERS * PUBLIC hairpin::ai)
