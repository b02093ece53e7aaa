#include "core/track/emitters.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/json.hpp"
#include "core/base/text.hpp"
#include "core/track/json_places.hpp"

namespace hairpin::track {

std::vector<Emitter> read_emitters(const TrackFiles& files, const glm::dvec3& origin,
                                   std::string_view source) {
  constexpr std::size_t most_emitters = 1000;
  const std::string name = fmt::format("{}/track.json", source);
  const Json parsed = parse_json(decode_text(files.json), name);
  const JsonView json(parsed, name);
  std::vector<Emitter> emitters;
  for (const JsonView& each : optional_items(json, "sounds", most_emitters)) {
    emitters.push_back({read_choice<Ambience>(each["sound"], ambience_names),
                        read_point(each["at_m"].items(3, 3), origin),
                        each["range_m"].real(1, 2000)});
  }
  return emitters;
}

}  // namespace hairpin::track
