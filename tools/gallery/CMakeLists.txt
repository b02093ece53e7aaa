hairpin_library(gallery PUBLIC hairpin::present)
hairpin_program(hairpin-gallery GAME SOURCES main.cpp LINK CLI11::CLI11 hairpin::gallery)
