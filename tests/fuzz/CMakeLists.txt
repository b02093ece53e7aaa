# Built by the `fuzz` preset, with clang, which has libFuzzer.
foreach(reader packet proxy replay track)
  add_executable(fuzz_${reader} ${reader}_fuzzer.cpp)
  target_link_libraries(fuzz_${reader} PRIVATE hairpin::replay hairpin::wire -fsanitize=fuzzer)
  hairpin_settings(fuzz_${reader})
endforeach()
# This preset builds none of the services, so their one parser is compiled here.
target_sources(fuzz_proxy PRIVATE ${PROJECT_SOURCE_DIR}/services/common/proxy_header.cpp)
