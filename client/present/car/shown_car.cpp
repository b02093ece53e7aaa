#include "client/present/car/shown_car.hpp"

#include <mutex>

#include <nlohmann/json.hpp>

#include "client/scenery/model.hpp"
#include "core/base/json.hpp"

namespace hairpin::present {
namespace {

constexpr const char* stand_in_for_real_cars = "gt";
constexpr const char* stand_in_for_model_cars = "buggy";

int likely_cylinders(const car::Settings& car) {
  if (car.mass > 1500) {
    return 8;
  }
  return car.axles[0].drive_share > 0 ? 4 : 6;
}

void read_keys(const JsonView& file, ShownCar& car) {
  const auto with = [&](const char* group, const char* key, const auto& read) {
    if (file.has(group) && file[group].has(key)) {
      read(file[group][key]);
    }
  };
  with("looks", "model", [&](const JsonView& value) { car.model = value.text(); });
  with("looks", "cockpit", [&](const JsonView& value) { car.has_cockpit = value.boolean(); });
  with("looks", "lamps", [&](const JsonView& value) { car.has_lamps = value.boolean(); });
  with("looks", "steering_ratio",
       [&](const JsonView& value) { car.steering_ratio = value.real(1, 30); });
  with("dials", "top_speed_kmh",
       [&](const JsonView& value) { car.top_speed = kmh(value.real(10, 1000)); });
  with("dials", "red_line_share",
       [&](const JsonView& value) { car.red_line = value.real(0.1F, 1); });
  with("dials", "gear", [&](const JsonView& value) { car.shows_gear = value.boolean(); });
  with("sound", "cylinders", [&](const JsonView& value) {
    car.cylinders = value.integer(0, 8);
    if (car.cylinders == 2 || car.cylinders % 2 != 0) {
      value.fail("must be 4, 6 or 8, or 0 for an electric motor");
    }
  });
}

}  // namespace

Vec3 ShownCar::driver_eye() const {
  const car::Settings& car = settings;
  if (!has_cockpit) {
    return {0, 0, 1.6F * car.size.z};
  }
  return {car.body_centre().x - 0.5F, 0.33F, car.clearance + car.size.z - 0.14F - car.mass_height};
}

render::ModelPointer car_model(const std::string& name) {
  static std::mutex mutex;
  static std::map<std::string, render::ModelPointer> loaded;
  // The name may have come from a server or a replay.
  std::error_code ignored;
  if (name.find_first_of("/\\.") != std::string::npos ||
      !std::filesystem::exists(scenery::model_path(name), ignored)) {
    return nullptr;
  }
  const std::lock_guard lock(mutex);
  render::ModelPointer& model = loaded[name];
  if (!model) {
    model = std::make_shared<scenery::Model>(scenery::load_model(name));
  }
  return model->contains("hull") ? model : nullptr;
}

ShownCar shown_car(const catalogue::Car& entry) {
  ShownCar car{entry.body->as<car::Car>().settings(), entry.id};
  const bool is_full_size = car.settings.scale >= 1;
  car.has_cockpit = car.has_lamps = car.shows_gear = is_full_size;
  car.cylinders = is_full_size ? likely_cylinders(car.settings) : 0;
  read_keys(JsonView(*entry.file, entry.id), car);
  if (!car_model(car.model)) {
    car.model = is_full_size ? stand_in_for_real_cars : stand_in_for_model_cars;
  }
  const render::ModelPointer model = car_model(car.model);
  car.has_cockpit = car.has_cockpit && model && model->contains("cockpit");
  return car;
}

ShownCars::ShownCars(const race::Settings& settings) {
  std::ranges::transform(settings.cars, std::back_inserter(kinds_),
                         [](const catalogue::CarPointer& entry) { return shown_car(*entry); });
  std::ranges::transform(settings.entrants, std::back_inserter(kind_by_racer_),
                         &race::Entrant::car);
}

}  // namespace hairpin::present
