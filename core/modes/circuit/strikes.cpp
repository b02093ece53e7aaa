#include "core/modes/circuit/strikes.hpp"

namespace hairpin::circuit {
namespace {

constexpr int ticks_to_forgive_a_strike = 5 * 60 * physics::ticks_per_second;
constexpr int rams_until_ghost = 3;

std::optional<race::Offence> offence_in(const race::Incident& incident) {
  switch (incident.kind) {
    case race::IncidentKind::contact:
      return incident.points == race::most_incident_points ? std::optional(race::Offence::ramming)
                                                           : std::nullopt;
    case race::IncidentKind::cut:
      return race::Offence::cutting;
    case race::IncidentKind::wrong_way:
      return race::Offence::wrong_way;
    case race::IncidentKind::ignored_flag:
      return race::Offence::ignoring_flags;
    default:
      return std::nullopt;
  }
}

}  // namespace

std::optional<Sanction> add_strike(Conduct& conduct, const race::Incident& incident) {
  const std::optional<race::Offence> offence = offence_in(incident);
  if (!offence) {
    return std::nullopt;
  }
  Strikes& strikes = conduct.strikes.at(static_cast<std::size_t>(*offence));
  const int forgiven = (incident.tick - strikes.last_tick) / ticks_to_forgive_a_strike;
  const int count = std::clamp(strikes.count - forgiven, 0, UINT8_MAX - 1) + 1;
  strikes = {static_cast<std::uint8_t>(count), incident.tick};
  return Sanction{*offence, count <= race::rule_for(*offence).warnings,
                  offence == race::Offence::ramming && count >= rams_until_ghost};
}

}  // namespace hairpin::circuit
