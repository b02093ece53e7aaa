hairpin_library(bodies FOLDERS * PUBLIC hairpin::physics)
