file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
hairpin_program(hairpin SOURCES ${sources}
  LINK CLI11::CLI11 hairpin::check hairpin::common hairpin::netcode hairpin::stack hairpin::generate pugixml::pugixml)
