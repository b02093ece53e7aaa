hairpin_library(catalogue PUBLIC hairpin::bodies)
