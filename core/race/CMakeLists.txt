# It includes nothing of the modes, but `shipped_modes` is defined by their table.
hairpin_library(race PUBLIC hairpin::catalogue PRIVATE hairpin::modes)
