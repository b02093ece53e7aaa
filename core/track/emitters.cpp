#include "core/track/emitters.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/json.hpp"
#include "core/base/text.hpp"

namespace hairpin::track {

std::vector<Emitter> read_emitters(const TrackFiles& files, const glm::dvec3& origin,
                                   std::string_view source) {
  constexpr std::size_t most_emitters = 1000;
  constexpr double furthest = 60'000;  // m
  const std::string name = fmt::format("{}/track.json", source);
  const Json parsed = parse_json(decode_text(files.json), name);
  const JsonView json(parsed, name);
  std::vector<Emitter> emitters;
  for (const JsonView& each :
       json.has("sounds") ? json["sounds"].items(0, most_emitters) : std::vector<JsonView>()) {
    const auto* const found = std::ranges::find(ambience_names, each["sound"].text());
    if (found == ambience_names.end()) {
      each["sound"].fail(fmt::format("must be one of: {}", fmt::join(ambience_names, ", ")));
    }
    Emitter& emitter = emitters.emplace_back(Emitter{
        static_cast<Ambience>(found - ambience_names.begin()), {}, each["range_m"].real(1, 2000)});
    const auto cells = each["at_m"].items(3, 3);
    for (int axis = 0; axis < 3; ++axis) {
      emitter.position[axis] = static_cast<float>(
          cells[axis].number(origin[axis] - furthest, origin[axis] + furthest) - origin[axis]);
    }
  }
  return emitters;
}

}  // namespace hairpin::track
