hairpin_library(ai
  SOURCES arena_driver.cpp country_map.cpp rally_driver.cpp rover.cpp slope_rider.cpp trail.cpp
          fencer.cpp wayfinding.cpp
          driver.cpp field.cpp guide.cpp handling.cpp lane_choice.cpp learning.cpp lines.cpp
          pit_stop.cpp racecraft.cpp racing_line.cpp recovery.cpp route.cpp sensors.cpp tactics.cpp
          traffic.cpp
  PUBLIC hairpin::rules Boost::headers
  PRIVATE Eigen3::Eigen)

# Cached lines are named by the source that made them, so a change to it leaves none stale.
file(SHA256 ${CMAKE_CURRENT_SOURCE_DIR}/racing_line.cpp solver_digest)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS racing_line.cpp)
target_compile_definitions(hairpin_ai PRIVATE HAIRPIN_SOLVER_DIGEST="${solver_digest}")
