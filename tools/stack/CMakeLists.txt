hairpin_library(stack
  SOURCES backup.cpp data_folder.cpp ports.cpp process.cpp stack.cpp stores.cpp supervisor.cpp
  PUBLIC hairpin::base
  PRIVATE hairpin::common hairpin::transport)
