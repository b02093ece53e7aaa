hairpin_library(competition PUBLIC hairpin::race)
