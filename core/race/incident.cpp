#include "core/race/incident.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace hairpin::race {
namespace {

// The lowest bit of each field in an event's value.
constexpr int cause_bit = 3;
constexpr int points_bit = 6;
constexpr int other_bit = 9;
constexpr int age_bit = 15;
constexpr int end_bit = 23;

std::string describe_contact(Cause cause, std::string_view name, std::string_view other) {
  constexpr std::array<std::string_view, cause_names.size()> sentences{
      "{} and {} touched",
      "{} ran into the back of {}",
      "{} dived into {}",
      "{} left {} no room",
      "{} brake-tested {}",
      "{} rejoined into {}",
      "{} drove the wrong way into {}",
      "{} lost control and hit {}"};
  return fmt::format(fmt::runtime(sentences.at(static_cast<std::size_t>(cause))), name, other);
}

}  // namespace

std::int32_t event_value(const Incident& incident, int tick) {
  return static_cast<int>(incident.kind) | static_cast<int>(incident.cause) << cause_bit |
         incident.points << points_bit | (incident.other + 1) << other_bit |
         (tick - incident.tick) << age_bit;
}

std::optional<Incident> incident_of(const RaceEvent& event, int racers) {
  if (event.kind != EventKind::incident || event.value >> end_bit != 0 || event.tick < 0) {
    return std::nullopt;
  }
  const auto bits = [&](int from, int to) { return event.value % (1 << to) >> from; };
  const int kind = bits(0, cause_bit);
  const int other = bits(other_bit, age_bit) - 1;
  if (kind >= std::ssize(incident_kind_names) || event.racer >= racers || other >= racers) {
    return std::nullopt;
  }
  return Incident{.tick = event.tick - bits(age_bit, end_bit),
                  .kind = static_cast<IncidentKind>(kind),
                  .cause = static_cast<Cause>(bits(cause_bit, points_bit)),
                  .racer = static_cast<std::int8_t>(event.racer),
                  .other = static_cast<std::int8_t>(other),
                  .points = static_cast<std::uint8_t>(bits(points_bit, other_bit))};
}

std::vector<Incident> incidents_among(std::span<const RaceEvent> events, int racers) {
  std::vector<Incident> incidents;
  for (const RaceEvent& event : events) {
    if (const std::optional<Incident> incident = incident_of(event, racers)) {
      incidents.push_back(*incident);
    }
  }
  std::ranges::stable_sort(incidents, {}, &Incident::tick);
  return incidents;
}

std::string describe(IncidentKind kind, Cause cause, std::string_view name,
                     std::string_view other) {
  switch (kind) {
    case IncidentKind::contact:
      return describe_contact(cause, name, other);
    case IncidentKind::cut:
      return fmt::format("{} cut the track", name);
    case IncidentKind::spin:
      return fmt::format("{} spun", name);
    case IncidentKind::unsafe_rejoin:
      return fmt::format("{} rejoined in front of {}", name, other);
    case IncidentKind::wrong_way:
      return fmt::format("{} drove the wrong way", name);
    case IncidentKind::ignored_flag:
      return other.empty() ? fmt::format("{} ignored blue flags", name)
                           : fmt::format("{} passed {} under a yellow flag", name, other);
  }
  return {};
}

}  // namespace hairpin::race
