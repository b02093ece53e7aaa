add_executable(race_prover prover_main.cpp)
target_link_libraries(race_prover PRIVATE hairpin::modes hairpin::replay)
hairpin_settings(race_prover)
set_target_properties(race_prover PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
