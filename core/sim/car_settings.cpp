#include "core/sim/car_settings.hpp"

#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/base/json.hpp"
#include "core/base/text.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace hairpin::sim {
namespace {

constexpr int car_format_version = 1;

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

constexpr std::array fleets{Fleet::road, Fleet::radio, Fleet::boards, Fleet::fighters};

std::filesystem::path folder_of(Fleet fleet) {
  constexpr std::array<std::string_view, fleets.size()> folders{"cars", "cars/radio", "cars/boards",
                                                                "cars/fighters"};
  return content_folder() / folders.at(static_cast<std::size_t>(fleet));
}

void read_board(const JsonView& json, CarSettings& body) {
  body.size = {1.58F, 0.6F, 1.7F};
  body.inertia = Vec3(body.mass);
  body.steering_lock = 1;
  body.drag_area = json["drag_area_m2"].real(0, 3);
  body.board = {json["friction"].real(0, 0.5F),
                json["brake_friction"].real(0.3F, 2),
                json["tucked_drag_area_m2"].real(0, body.drag_area),
                json["tightest_radius_m"].real(3, 30),
                json["edge_grip"].real(0.5F, 4),
                json["jump_m_s"].real(0, 8)};
}

void read_fighter(const JsonView& json, CarSettings& body) {
  body.size = {0.7F, 0.6F, 1.45F};
  body.clearance = 0.35F;
  body.mass_height = 1;
  body.inertia = Vec3(0);  // To Bullet, no contact can turn it.
  body.fighter = {json["pace_m_s"].real(0.5F, 6)};
}

}  // namespace

float EngineSettings::torque_at(float rpm) const {
  const auto above = std::upper_bound(torque.begin() + 1, torque.end() - 1, rpm,
                                      [](float value, Vec2 point) { return value < point.x; });
  const Vec2 below = *(above - 1);
  return glm::mix(below.y, above->y,
                  std::clamp((rpm - below.x) / (above->x - below.x), 0.0F, 1.0F));
}

std::vector<std::string> shipped_cars(Fleet fleet) {
  std::set<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(folder_of(fleet))) {
    if (entry.is_regular_file()) {
      names.insert(entry.path().stem());
    }
  }
  return {names.begin(), names.end()};
}

std::optional<Fleet> shipped_fleet_of(std::string_view name) {
  for (const Fleet fleet : fleets) {
    if (std::ranges::count(shipped_cars(fleet), name) > 0) {
      return fleet;
    }
  }
  return std::nullopt;
}

CarFile read_car_file(const std::string& name_or_path) {
  const auto fleet = shipped_fleet_of(name_or_path);
  const std::filesystem::path path =
      fleet ? folder_of(*fleet) / (name_or_path + ".json") : std::filesystem::path(name_or_path);
  if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
    throw Error(
        "\"{}\" is neither a car's JSON file nor a shipped car ({}). The arena has {}, and the "
        "slope {}.",
        name_or_path, fmt::join(shipped_cars(), ", "), fmt::join(shipped_cars(Fleet::radio), ", "),
        fmt::join(shipped_cars(Fleet::boards), ", "));
  }
  return {path.stem(),
          dump_json(parse_json(decode_text(read_file(path, mebibyte)), path.string()))};
}

CarSettings parse_car(const CarFile& file) {
  const Json parsed = parse_json(file.json, file.name + ".json");
  const JsonView json(parsed, file.name + ".json");
  json.require_version(car_format_version);

  CarSettings car;
  car.title = json["title"].text();
  car.mass = json["mass_kg"].real(0.5F, 40'000);
  if (json.has("kind") && json["kind"].text() != "car") {
    const bool is_board = json["kind"].text() == "board";
    if (!is_board && json["kind"].text() != "fighter") {
      json["kind"].fail(R"(must be "car", "board" or "fighter")");
    }
    is_board ? read_board(json, car) : read_fighter(json, car);
    return car;
  }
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
  car.axles[0].drive_share = json["front_drive_share"].real(0, 1);
  car.axles[1].drive_share = 1 - car.axles[0].drive_share;
  read_axle(json["front"], car.rest_load(0), car.axles[0]);
  read_axle(json["rear"], car.rest_load(2), car.axles[1]);
  car.engine = read_engine(json["engine"]);
  car.gearbox = read_gearbox(json["gearbox"]);
  return car;
}

}  // namespace hairpin::sim
