#include "tools/cli/cars.hpp"

#include "core/base/error.hpp"
#include "core/bodies/car/car.hpp"

namespace hairpin::cli {

const car::Settings& wheeled_settings(const catalogue::Car& car) {
  if (car.fleet != catalogue::Fleet::road && car.fleet != catalogue::Fleet::radio) {
    throw Error("{} has no wheels, and only a car can be measured.", car.title);
  }
  return car.body->as<car::Car>().settings();
}

}  // namespace hairpin::cli
