#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "core/base/json.hpp"
#include "core/physics/body.hpp"

namespace hairpin::catalogue {

/// The groups that race together. Each mode takes one.
enum class Fleet : std::uint8_t { road, radio, snowboards, fighters };

/// What an entrant races in or on: a car, a snowboard or a fighter. It is parsed once and then
/// shared. Races and replays carry its `file`, so they do not change when the file on disk does.
struct Car {
  std::string id;    ///< The name of its file, without ".json".
  std::string hash;  ///< Of the file's content, however it was laid out.
  std::string title;
  std::string noun;  ///< What players call it: "car", "board" or "fighter".
  Fleet fleet = Fleet::road;
  std::string car_class;  ///< Road cars of one class are a fair match. Empty in other fleets.
  std::shared_ptr<const Json> file;
  std::unique_ptr<const physics::Body> body;  ///< Each racer gets a clone of this.

  const physics::BodySettings& settings() const { return body->settings(); }
};

using CarPointer = std::shared_ptr<const Car>;

/// Throws Error, naming the key, for a figure that is missing or out of range.
CarPointer parse_car(std::string id, Json file);

}  // namespace hairpin::catalogue
