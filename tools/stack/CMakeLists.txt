hairpin_library(stack
  PUBLIC hairpin::platform
  PRIVATE hairpin::common hairpin::transport)
