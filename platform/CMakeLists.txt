hairpin_library(platform PUBLIC hairpin::base)

if(NOT HAIRPIN_SERVER_ONLY AND NOT HAIRPIN_CORE_ONLY AND NOT HAIRPIN_FUZZ)
  add_subdirectory(window)
endif()
