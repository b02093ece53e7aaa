#pragma once

#include "core/race/incident.hpp"
#include "core/race/settings.hpp"

namespace hairpin::present {

/// What happened and what it cost, as in "Ada ran into the back of Ben (+2)".
inline std::string incident_words(const race::Incident& incident, const race::Settings& settings) {
  const std::string words =
      race::describe(incident.kind, incident.cause, settings.entrants.at(incident.racer).name,
                     incident.other < 0 ? "" : settings.entrants.at(incident.other).name);
  return incident.points > 0 ? fmt::format("{} (+{})", words, incident.points) : words;
}

}  // namespace hairpin::present
