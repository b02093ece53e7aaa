hairpin_program(hairpin-model SOURCES main.cpp LINK CLI11::CLI11 hairpin::model)
