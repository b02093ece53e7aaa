add_library(tag_mode OBJECT driver.cpp referee.cpp registration.cpp)
target_link_libraries(tag_mode PRIVATE hairpin::modes)
hairpin_settings(tag_mode)

# Copies of the programs, linked from their own objects and the mode's. `tag_programs` builds them.
set(tag_folder ${PROJECT_BINARY_DIR}/tests/tag)
add_custom_target(tag_programs)
foreach(program hairpin hairpin-gateway hairpin-leaderboard hairpin-lobby hairpin-matchmaking
                hairpin-race-instance hairpin-replay-check)
  get_target_property(libraries ${program} LINK_LIBRARIES)
  add_executable(tag_${program} $<TARGET_OBJECTS:${program}>)
  target_link_libraries(tag_${program} PRIVATE tag_mode ${libraries})
  set_target_properties(tag_${program} PROPERTIES
    OUTPUT_NAME ${program} RUNTIME_OUTPUT_DIRECTORY ${tag_folder}/bin)
  add_dependencies(tag_programs tag_${program})
endforeach()
file(MAKE_DIRECTORY ${tag_folder})
file(CREATE_LINK ${PROJECT_BINARY_DIR}/share ${tag_folder}/share SYMBOLIC)

add_test(NAME e2e.tag COMMAND ${SYSTEM_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/tag_test.py -v)
set_tests_properties(e2e.tag PROPERTIES TIMEOUT 300 ENVIRONMENT
  "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support;HAIRPIN_TEST_BUILD=${PROJECT_BINARY_DIR}")
