#pragma once

#include "client/present/menu_traits.hpp"

namespace hairpin::present {

GarageSheet car_sheet(const catalogue::Car& entry);

}  // namespace hairpin::present
