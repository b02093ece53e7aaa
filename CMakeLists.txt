cmake_minimum_required(VERSION 3.25)
project(Hairpin VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "An online racing game that anyone can host")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(HAIRPIN_SERVER_ONLY "Build only the services and the hairpin command, with no Ogre, SDL or OpenAL" OFF)

include(CTest)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)
include(cmake/bullet.cmake)

option(HAIRPIN_FUZZ "Build only the core and its fuzz targets" OFF)

add_subdirectory(core)
add_subdirectory(platform)
add_subdirectory(authoring)
if(HAIRPIN_FUZZ)
  add_subdirectory(tests/fuzz)
else()
  add_subdirectory(proto)
  add_subdirectory(transport)
  add_subdirectory(services)
  add_subdirectory(client)
  add_subdirectory(tools)
  if(BUILD_TESTING AND NOT HAIRPIN_SERVER_ONLY)
    add_subdirectory(tests)
  endif()
endif()

include(cmake/packaging.cmake)
