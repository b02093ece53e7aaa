#include "client/present/slope/snowboard_sheet.hpp"

#include <fmt/core.h>

#include "core/bodies/snowboard/snowboard.hpp"

namespace hairpin::present {

GarageSheet snowboard_sheet(const catalogue::Car& entry) {
  const snowboard::Settings& settings = entry.body->as<snowboard::Snowboard>().settings();
  return {{{"TIGHTEST CARVE", fmt::format("{:.0f} m", settings.tightest_radius),
            5 / settings.tightest_radius},
           {"EDGE HOLD", fmt::format("{:.2f} g", settings.edge_grip), settings.edge_grip / 1.8F}}};
}

}  // namespace hairpin::present
