# Built by the `fuzz` preset, with clang, which has libFuzzer.
foreach(reader packet proxy replay servers track)
  add_executable(fuzz_${reader} ${reader}_fuzzer.cpp)
  target_link_libraries(fuzz_${reader} PRIVATE hairpin::replay hairpin::wire -fsanitize=fuzzer)
  hairpin_settings(fuzz_${reader})
endforeach()
# This preset builds only the core, so these two parsers are compiled here.
target_sources(fuzz_proxy PRIVATE ${PROJECT_SOURCE_DIR}/services/common/proxy_header.cpp)
target_sources(fuzz_servers PRIVATE ${PROJECT_SOURCE_DIR}/transport/server_list.cpp)
