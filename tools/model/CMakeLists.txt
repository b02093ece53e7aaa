hairpin_program(hairpin-model GAME SOURCES main.cpp LINK CLI11::CLI11 hairpin::model)
