add_subdirectory(base)
add_subdirectory(track)
add_subdirectory(sim)
add_subdirectory(rules)
add_subdirectory(ai)
add_subdirectory(wire)
add_subdirectory(replay)

# Where a race spends its time.
foreach(target hairpin_track hairpin_sim hairpin_rules hairpin_ai hairpin_wire)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O3>)
endforeach()
