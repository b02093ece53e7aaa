hairpin_library(maths PUBLIC glm::glm)
