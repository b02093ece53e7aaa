hairpin_library(check SOURCES ai_run.cpp check.cpp places.cpp PUBLIC hairpin::ai)
