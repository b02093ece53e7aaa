# Built by the `fuzz` preset, with clang, which has libFuzzer.
foreach(reader packet replay track)
  add_executable(fuzz_${reader} ${reader}_fuzzer.cpp)
  target_link_libraries(fuzz_${reader} PRIVATE hairpin::replay hairpin::wire -fsanitize=fuzzer)
  hairpin_settings(fuzz_${reader})
endforeach()
