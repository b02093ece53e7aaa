#include "core/catalogue/car.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/digest.hpp"
#include "core/bodies/car/car.hpp"
#include "core/bodies/fighter/fighter.hpp"
#include "core/bodies/snowboard/snowboard.hpp"

namespace hairpin::catalogue {
namespace {

constexpr int car_format_version = 1;

struct BodyKind {
  std::string_view name;  ///< The "kind" in a car's file.
  Fleet fleet;
  std::unique_ptr<physics::Body> (*read)(const JsonView& json);
};

template <class Body, auto ReadSettings>
std::unique_ptr<physics::Body> read_body(const JsonView& json) {
  return std::make_unique<Body>(ReadSettings(json));
}

/// A new kind of body needs a line here. The first is for a file that names no kind.
constexpr std::array body_kinds{
    BodyKind{"car", Fleet::road, read_body<car::Car, car::read_settings>},
    BodyKind{"board", Fleet::snowboards, read_body<snowboard::Snowboard, snowboard::read_settings>},
    BodyKind{"fighter", Fleet::fighters, read_body<fighter::Fighter, fighter::read_settings>},
};

const BodyKind& kind_of(const JsonView& json) {
  if (!json.has("kind")) {
    return body_kinds.front();
  }
  const auto* found = std::ranges::find(body_kinds, json["kind"].text(), &BodyKind::name);
  if (found == body_kinds.end()) {
    std::array<std::string_view, body_kinds.size()> names;
    std::ranges::transform(body_kinds, names.begin(), &BodyKind::name);
    json["kind"].fail(fmt::format("must be one of: {}", fmt::join(names, ", ")));
  }
  return *found;
}

}  // namespace

CarPointer parse_car(std::string id, Json file) {
  auto car = std::make_shared<Car>();
  car->id = std::move(id);
  car->file = std::make_shared<const Json>(std::move(file));
  car->hash = to_hex(digest(dump_json(*car->file)));
  const JsonView json(*car->file, car->id + ".json");
  json.require_version(car_format_version);
  car->title = json["title"].text();
  const BodyKind& kind = kind_of(json);
  car->noun = kind.name;
  car->body = kind.read(json);
  car->fleet = car->settings().scale < 1 ? Fleet::radio : kind.fleet;
  if (car->fleet == Fleet::road) {
    car->car_class = json.has("class") ? json["class"].text() : car->id;
  }
  return car;
}

}  // namespace hairpin::catalogue
