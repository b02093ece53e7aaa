hairpin_library(gallery PUBLIC hairpin::present)
hairpin_program(hairpin-gallery SOURCES main.cpp LINK CLI11::CLI11 hairpin::gallery)
