#include "client/shell/cups_file.hpp"

#include <nlohmann/json.hpp>

#include "core/race/entrant.hpp"

namespace hairpin::shell {

std::string cups_file_of(const CupPlaces& places) {
  return Json{{"version", cups_file_version}, {"best_places", places}}.dump(2) + "\n";
}

CupPlaces read_cups_file(const JsonView& json) {
  json.require_version(cups_file_version);
  const JsonView listed = json["best_places"];
  if (!listed.raw().is_object()) {
    listed.fail("must be an object");
  }
  CupPlaces places;
  for (const auto& record : listed.raw().items()) {
    places[record.key()] = listed[record.key()].integer(1, race::max_racers);
  }
  return places;
}

}  // namespace hairpin::shell
