hairpin_library(gateway
  SOURCES api_json.cpp queue_watcher.cpp player_socket.cpp routes.cpp
  PUBLIC hairpin::common)
hairpin_program(hairpin-gateway SOURCES main.cpp LINK hairpin::gateway)
