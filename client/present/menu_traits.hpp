#pragma once

#include <string>
#include <vector>

#include "core/catalogue/car.hpp"

namespace hairpin::present {

/// One line of the garage's description of a car.
struct GarageFigure {
  std::string label;
  std::string value;
  float share = 0;  ///< How full its bar is, 0 to 1.
};

struct GarageSheet {
  std::vector<GarageFigure> figures = {};
  std::string summary = {};
};

/// What a mode's tables call things.
struct TableHeadings {
  const char* racer = "DRIVER";
  const char* score = "SCORE";
  /// If this is set, a race for time shows the score under it, in place of the best lap or resets.
  const char* score_beside_time = nullptr;
};

}  // namespace hairpin::present
