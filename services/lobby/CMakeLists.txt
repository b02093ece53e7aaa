hairpin_library(lobby
  PUBLIC hairpin::common
  PRIVATE PkgConfig::sodium PkgConfig::utf8proc)
hairpin_program(hairpin-lobby SOURCES main.cpp LINK hairpin::lobby)
hairpin_embed(hairpin_lobby scripts/put_listing.lua)
