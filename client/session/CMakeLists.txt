hairpin_library(session
  SOURCES account.cpp bad_network.cpp gateway.cpp ghost.cpp group.cpp lobby_link.cpp
          match.cpp online_race.cpp practice_race.cpp
          prediction.cpp publishing.cpp queue_ticket.cpp race_client.cpp race_clock.cpp race_finder.cpp
          race_thread.cpp replay_player.cpp scene_history.cpp timing.cpp track_store.cpp udp_socket.cpp
  PUBLIC hairpin::ai hairpin::replay hairpin::transport hairpin::wire)
