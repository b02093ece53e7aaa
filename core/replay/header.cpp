#include "core/replay/header.hpp"

#include <climits>

#include <nlohmann/json.hpp>

namespace hairpin::replay {

Bytes write_header(const Header& header) {
  return dump_json({{"physics_version", header.physics_version},
                    {"ticks_per_second", header.ticks_per_second},
                    {"green_tick", header.green_tick},
                    {"race", race::settings_to_json(header.settings)}});
}

Header read_header(ByteView contents, const std::string& source) {
  const Json parsed = parse_json(contents, source);
  const JsonView json(parsed, source);
  Header header;
  header.physics_version = json["physics_version"].integer(1, INT_MAX);
  header.ticks_per_second = json["ticks_per_second"].integer(1, 1000);
  header.green_tick = json["green_tick"].integer(0, 100'000);
  header.settings = race::settings_from_json(json["race"]);
  if (header.settings.entrants.empty()) {
    throw Error("{} is damaged: it has no racers.", source);
  }
  return header;
}

}  // namespace hairpin::replay
