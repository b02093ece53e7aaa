hairpin_library(netcode
  PUBLIC hairpin::modes hairpin::api hairpin::replay hairpin::transport hairpin::wire)
