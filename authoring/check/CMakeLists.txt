hairpin_library(check PUBLIC hairpin::modes)
