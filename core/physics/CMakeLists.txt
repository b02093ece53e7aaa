hairpin_library(physics PUBLIC hairpin::track PRIVATE bullet)
