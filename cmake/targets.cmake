# How every Hairpin target is declared.

include(GNUInstallDirs)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Most of the compiler's time goes on library headers, and a batch reads them once.
set(HAIRPIN_BATCH 12 CACHE STRING "How many sources are compiled as one file")

add_custom_target(programs COMMENT "Everything but the tests")

function(hairpin_settings target)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  # A fused multiply-add rounds differently, and a replay must give the same bits everywhere.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Werror -ffp-contract=off)
  # Changes no result, and lets a square root be one instruction.
  target_compile_options(${target} PRIVATE -fno-math-errno)
  # In clang, -Wconversion also covers signedness, which GCC leaves to another flag.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-sign-conversion>)
  # GCC 12 warns of impossible overlaps inside std::string (GCC bug 105329).
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  if(HAIRPIN_BATCH GREATER 1)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${HAIRPIN_BATCH})
    # GCC takes a batched source for a header, and warns of its anonymous types.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    # A batch names its sources in full, which would tie the compiler's cache to one checkout.
    target_compile_options(${target} PRIVATE -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
  endif()
endfunction()

# hairpin_library(NAME [SOURCES ...] [FOLDERS ...] [PUBLIC ...] [PRIVATE ...]) makes hairpin::NAME.
# Without SOURCES it takes every source in this folder and in FOLDERS, except the programs' *main.cpp.
function(hairpin_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;FOLDERS;PUBLIC;PRIVATE")
  if(NOT arg_SOURCES)
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
    file(GLOB arg_SOURCES CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp ${arg_FOLDERS})
    list(FILTER arg_SOURCES EXCLUDE REGEX "main\\.cpp$")
  endif()
  add_library(hairpin_${name} STATIC ${arg_SOURCES})
  add_library(hairpin::${name} ALIAS hairpin_${name})
  target_link_libraries(hairpin_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  hairpin_settings(hairpin_${name})
endfunction()

# hairpin_program(NAME [GAME] SOURCES ... LINK ...) makes a binary that is installed. With GAME it
# goes in the game's package, and otherwise in the server's.
function(hairpin_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg GAME "" "SOURCES;LINK")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LINK})
  hairpin_settings(${name})
  add_dependencies(programs ${name})
  if(arg_GAME)
    install(TARGETS ${name} COMPONENT client)
  else()
    install(TARGETS ${name} COMPONENT services)
  endif()
endfunction()

# hairpin_embed(TARGET FILE...): for each a.lua, `#include "a.lua.inc"` gives it as a string literal.
function(hairpin_embed target)
  foreach(file IN LISTS ARGN)
    file(READ ${file} text)
    file(CONFIGURE OUTPUT embedded/${file}.inc CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  endforeach()
  target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
endfunction()
