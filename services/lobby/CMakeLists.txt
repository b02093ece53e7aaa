hairpin_library(lobby
  SOURCES garages.cpp group_rules.cpp group_store.cpp groups.cpp lobby_services.cpp names.cpp passwords.cpp players.cpp
          sign_ins.cpp views.cpp
  PUBLIC hairpin::common
  PRIVATE PkgConfig::sodium PkgConfig::utf8proc)
hairpin_program(hairpin-lobby SOURCES main.cpp LINK hairpin::lobby)
