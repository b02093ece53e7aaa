hairpin_library(screens FOLDERS flows parts PUBLIC hairpin::shell)
