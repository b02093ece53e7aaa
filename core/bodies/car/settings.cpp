#include "core/bodies/car/settings.hpp"

#include <nlohmann/json.hpp>

namespace hairpin::car {
namespace {

Vec3 read_triple(const JsonView& json, float low, float high) {
  const auto items = json.items(3, 3);
  return {items[0].real(low, high), items[1].real(low, high), items[2].real(low, high)};
}

TyreSettings read_tyre(const JsonView& json) {
  return {json["peak_friction"].real(0.1F, 3), json["peak_slip_ratio"].real(0.02F, 0.5F),
          json["peak_slip_angle_rad"].real(0.02F, 0.5F), json["sliding_share"].real(0.1F, 1),
          json["load_sensitivity"].real(0, 0.2F)};
}

/// Springs are given by frequency, which keeps the fixed step stable for a car of any mass.
void read_axle(const JsonView& json, float rest_load, AxleSettings& axle) {
  const float mass = rest_load / gravity;
  const float pulsation = 2 * pi * json["spring_hz"].real(0.5F, 4);
  axle.track = json["track_m"].real(0.05F, 4);
  axle.spring = mass * square(pulsation);
  axle.damper = 2 * mass * pulsation * json["damping_ratio"].real(0.05F, 1);
  axle.anti_roll = axle.spring * json["anti_roll_share"].real(0, 1.5F);
  axle.bump_travel = json["bump_travel_m"].real(0.001F, 1);
  axle.brake_torque = json["brake_torque_nm"].real(0, 1e5F);
  axle.differential_lock = json["differential_lock"].real(0, 1);
  axle.downforce_area = json["downforce_area_m2"].real(0, 10);
  axle.tyre = read_tyre(json["tyre"]);
}

EngineSettings read_engine(const JsonView& json) {
  EngineSettings engine;
  engine.idle_rpm = json["idle_rpm"].real(1, 20'000);
  engine.limit_rpm = json["limit_rpm"].real(2 * engine.idle_rpm, 100'000);
  engine.launch_rpm = json["launch_rpm"].real(engine.idle_rpm, engine.limit_rpm);
  engine.inertia = json["inertia_kg_m2"].real(0, 10);
  engine.braking_torque = json["braking_torque_nm"].real(0, 2000);
  for (const JsonView& point : json["torque_nm_by_rpm"].items(2, 64)) {
    const auto pair = point.items(2, 2);
    const float lowest_rpm = engine.torque.empty() ? 0 : engine.torque.back().x + 1;
    engine.torque.emplace_back(pair[0].real(lowest_rpm, 100'000), pair[1].real(0, 10'000));
  }
  return engine;
}

GearboxSettings read_gearbox(const JsonView& json) {
  GearboxSettings gearbox;
  const float final_drive = json["final_drive"].real(0.1F, 50);
  float highest = 20;
  for (const JsonView& item : json["ratios"].items(1, 12)) {
    highest = item.real(0.1F, highest);
    gearbox.ratios.push_back(highest * final_drive);
  }
  gearbox.reverse_ratio = json["reverse_ratio"].real(0.1F, 20) * final_drive;
  gearbox.efficiency = json["efficiency"].real(0.1F, 1);
  gearbox.shift_seconds = json["shift_s"].real(0, 2);
  return gearbox;
}

}  // namespace

float EngineSettings::torque_at(float rpm) const {
  const auto above = std::upper_bound(torque.begin() + 1, torque.end() - 1, rpm,
                                      [](float value, Vec2 point) { return value < point.x; });
  const Vec2 below = *(above - 1);
  return glm::mix(below.y, above->y,
                  std::clamp((rpm - below.x) / (above->x - below.x), 0.0F, 1.0F));
}

Settings read_settings(const JsonView& json) {
  Settings car;
  car.mass = json["mass_kg"].real(0.5F, 40'000);
  car.scale = json.has("scale") ? json["scale"].real(0.05F, 1) : 1;
  car.size = read_triple(json["size_m"], 0.02F, 8);
  const Vec3 gyration = read_triple(json["gyration_radii_m"], 0.2F * car.size.y, 10);
  car.inertia = car.mass * gyration * gyration;
  car.clearance = json["clearance_m"].real(0.001F, 1);
  car.mass_height = json["mass_height_m"].real(car.clearance, car.clearance + car.size.z);
  car.drag_area = json["drag_area_m2"].real(0, 10);
  car.wheel_radius = json["wheel_radius_m"].real(0.01F, 1.5F);
  car.wheel_inertia = json["wheel_inertia_kg_m2"].real(1e-6F, 100);
  car.steering_lock = json["steering_lock_rad"].real(0.1F, 1);
  car.handbrake_torque = json["handbrake_torque_nm"].real(0, 1e5F);

  const float wheelbase = json["wheelbase_m"].real(0.3F * car.size.x, car.size.x);
  const float front_weight = json["front_weight_share"].real(0.2F, 0.8F);
  car.axles[0].position = wheelbase * (1 - front_weight);
  car.axles[1].position = -wheelbase * front_weight;
  car.box_ahead = (car.axles[0].position + car.axles[1].position) / 2;
  car.axles[0].drive_share = json["front_drive_share"].real(0, 1);
  car.axles[1].drive_share = 1 - car.axles[0].drive_share;
  read_axle(json["front"], car.rest_load(0), car.axles[0]);
  read_axle(json["rear"], car.rest_load(2), car.axles[1]);
  car.engine = read_engine(json["engine"]);
  car.gearbox = read_gearbox(json["gearbox"]);
  return car;
}

}  // namespace hairpin::car
