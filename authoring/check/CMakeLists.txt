hairpin_library(check PUBLIC hairpin::ai)
