#pragma once

#include "core/bodies/car/settings.hpp"
#include "core/catalogue/car.hpp"

namespace hairpin::cli {

/// The figures of a car's engine, tyres and suspension. Throws Error if it has no wheels.
const car::Settings& wheeled_settings(const catalogue::Car& car);

}  // namespace hairpin::cli
