hairpin_library(leaderboard
  SOURCES boards.cpp child_process.cpp heavy_reads.cpp laps.cpp leaderboard_service.cpp motion.cpp
          players.cpp publisher.cpp races.cpp ratings.cpp read_queue.cpp replay_check.cpp replays.cpp
          result_reader.cpp stored_file.cpp track_check.cpp track_map.cpp tracks.cpp verifier.cpp
  PUBLIC hairpin::check hairpin::common hairpin::replay)
hairpin_program(hairpin-leaderboard SOURCES main.cpp LINK hairpin::leaderboard)
hairpin_program(hairpin-replay-check SOURCES replay_check_main.cpp LINK hairpin::leaderboard)
hairpin_program(hairpin-track-check SOURCES track_check_main.cpp LINK hairpin::leaderboard)
add_dependencies(hairpin-leaderboard hairpin-replay-check hairpin-track-check)
