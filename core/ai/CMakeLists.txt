hairpin_library(ai
  PUBLIC hairpin::race Boost::headers
  PRIVATE Eigen3::Eigen)
# Eigen's vector code fuses multiply-adds on ARM64, and adds in an order that depends on the system.
target_compile_definitions(hairpin_ai PRIVATE EIGEN_DONT_VECTORIZE)

# Cached lines are named by the source that made them, so a change to it leaves none stale.
file(SHA256 ${CMAKE_CURRENT_SOURCE_DIR}/racing_line.cpp solver_digest)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS racing_line.cpp)
target_compile_definitions(hairpin_ai PRIVATE HAIRPIN_SOLVER_DIGEST="${solver_digest}")
