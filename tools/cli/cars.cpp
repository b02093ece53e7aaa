#include "tools/cli/cars.hpp"

#include "core/base/error.hpp"
#include "core/bodies/car/car.hpp"

namespace hairpin::cli {

const car::Settings& wheeled_settings(const catalogue::Car& car) {
  const auto* wheeled = dynamic_cast<const car::Car*>(car.body.get());
  if (wheeled == nullptr) {
    throw Error("{} has no wheels, and only a car can be measured.", car.title);
  }
  return wheeled->settings();
}

}  // namespace hairpin::cli
