hairpin_library(stack
  SOURCES backup.cpp backup_script.cpp data_folder.cpp log_file.cpp ports.cpp process.cpp stack.cpp
          stores.cpp supervisor.cpp
  PUBLIC hairpin::base
  PRIVATE hairpin::common hairpin::gateway hairpin::transport)
