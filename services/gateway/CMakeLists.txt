hairpin_library(gateway
  SOURCES account_routes.cpp addresses.cpp api_json.cpp board_routes.cpp call.cpp fair_queue.cpp group_routes.cpp
          limits.cpp lobby_json.cpp player_socket.cpp queue_watcher.cpp race_routes.cpp response_memory.cpp
          result_routes.cpp router.cpp site_routes.cpp track_routes.cpp view_watcher.cpp
  PUBLIC hairpin::common)
hairpin_program(hairpin-gateway SOURCES main.cpp LINK hairpin::gateway)
