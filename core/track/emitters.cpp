#include "core/track/emitters.hpp"

#include "core/base/text.hpp"
#include "core/track/emitter_format.hpp"
#include "core/track/json_places.hpp"
#include "core/track/track_format.hpp"

namespace hairpin::track {

std::vector<SoundEmitter> read_emitters(const TrackFiles& files, const glm::dvec3& origin,
                                        std::string_view source) {
  const std::string name = fmt::format("{}/track.json", source);
  const Json parsed = parse_json(decode_text(files.json), name);
  Objects objects;
  read_emitters(JsonView(parsed, name), origin, objects);
  return objects.sounds;
}

void read_emitters(const JsonView& json, const glm::dvec3& origin, Objects& objects) {
  constexpr std::size_t most_sounds = 1000;
  constexpr std::size_t most_others = 128;
  const auto place_of = [&](const JsonView& each) {
    return read_point(each["at_m"].items(3, 3), origin);
  };
  for (const JsonView& each : optional_items(json, "sounds", most_sounds)) {
    objects.sounds.push_back({read_choice<Ambience>(each["sound"], ambience_names), place_of(each),
                              each["range_m"].real(1, 2000)});
  }
  for (const JsonView& each : optional_items(json, "particles", most_others)) {
    objects.plumes.push_back({read_choice<PlumeKind>(each["kind"], plume_names), place_of(each),
                              each["scale"].real(0.1F, 10), each["per_s"].real(0.1F, 60)});
  }
  for (const JsonView& each : optional_items(json, "cameras", most_others)) {
    objects.cameras.push_back({place_of(each), each["range_m"].real(1, 2000)});
  }
}

void add_emitters_json(const Objects& objects, const glm::dvec3& origin, Json& json) {
  for (const SoundEmitter& each : objects.sounds) {
    json["sounds"].push_back({{"sound", ambience_names.at(static_cast<std::size_t>(each.sound))},
                              {"at_m", point_json(each.position, origin)},
                              {"range_m", to_millimetres(each.range)}});
  }
  for (const Plume& each : objects.plumes) {
    json["particles"].push_back({{"kind", plume_names.at(static_cast<std::size_t>(each.kind))},
                                 {"at_m", point_json(each.position, origin)},
                                 {"scale", to_millimetres(each.scale)},
                                 {"per_s", to_millimetres(each.rate)}});
  }
  for (const TracksideCamera& each : objects.cameras) {
    json["cameras"].push_back(
        {{"at_m", point_json(each.position, origin)}, {"range_m", to_millimetres(each.range)}});
  }
}

}  // namespace hairpin::track
