hairpin_library(api PUBLIC hairpin::replay hairpin::transport hairpin::wire)
