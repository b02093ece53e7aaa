#include "client/present/car/car_sheet.hpp"

#include <fmt/core.h>

#include "core/bodies/car/car.hpp"

namespace hairpin::present {
namespace {

float peak_watts(const car::Settings& car) {
  float watts = 0;
  for (const Vec2 point : car.engine.torque) {
    watts = std::max(watts, point.x * point.y * 2 * pi / 60);
  }
  return watts;
}

GarageFigure grip_figure(const car::Settings& car) {
  const float grip = (car.axles[0].tyre.peak_friction + car.axles[1].tyre.peak_friction) / 2;
  return {"GRIP", fmt::format("{:.2f} g", grip), grip / 1.8F};
}

GarageSheet model_car_sheet(const car::Settings& car) {
  const float watts = peak_watts(car);
  const float top_speed =
      car.engine.limit_rpm * 2 * pi / 60 / car.gearbox.ratios.back() * car.wheel_radius;
  return {{{"POWER", fmt::format("{:.0f} W", watts), watts / 400},
           {"WEIGHT", fmt::format("{:.1f} kg", car.mass), car.mass / 9},
           grip_figure(car),
           {"TOP SPEED", fmt::format("{:.0f} km/h", top_speed / kmh(1)), top_speed / 12}}};
}

}  // namespace

GarageSheet car_sheet(const catalogue::Car& entry) {
  const car::Settings& car = entry.body->as<car::Car>().settings();
  if (entry.fleet == catalogue::Fleet::radio) {
    return model_car_sheet(car);
  }
  const float watts = peak_watts(car);
  const float downforce = car.axles[0].downforce_area + car.axles[1].downforce_area;
  const float front = car.axles[0].drive_share;
  const char* two_wheels = front > 0 ? "Front" : "Rear";
  return {
      {{"POWER", fmt::format("{:.0f} kW", watts / 1000), watts / 500'000},
       {"WEIGHT", fmt::format("{:.0f} kg", car.mass), car.mass / 2000},
       grip_figure(car),
       {"DOWNFORCE AT 200 KM/H",
        fmt::format("{:.0f} kg", 0.6F * square(kmh(200)) * downforce / gravity), downforce / 3}},
      fmt::format("{}-wheel drive, {} gears", front > 0 && front < 1 ? "Four" : two_wheels,
                  car.gearbox.top_gear())};
}

}  // namespace hairpin::present
