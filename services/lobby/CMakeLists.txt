hairpin_library(lobby SOURCES lobby_service.cpp players.cpp PUBLIC hairpin::common)
hairpin_program(hairpin-lobby SOURCES main.cpp LINK hairpin::lobby)
