hairpin_library(stack
  PUBLIC hairpin::base
  PRIVATE hairpin::common hairpin::transport)
