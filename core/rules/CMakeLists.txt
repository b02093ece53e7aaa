hairpin_library(rules
  PUBLIC hairpin::sim)
