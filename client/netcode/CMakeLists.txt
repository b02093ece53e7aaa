hairpin_library(netcode
  PUBLIC hairpin::ai hairpin::api hairpin::replay hairpin::transport hairpin::wire)
