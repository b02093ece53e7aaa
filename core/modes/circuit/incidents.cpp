#include "core/modes/circuit/incidents.hpp"

namespace hairpin::circuit {
namespace {

using race::IncidentKind;

// Closing speeds of two cars, in m/s.
constexpr float least_touch = 0.3F;
constexpr float least_contact = 1;
constexpr float firm_contact = 2.5F;
constexpr float heavy_contact = 6;

constexpr int outcome_ticks = 3 * physics::ticks_per_second / 2;
constexpr int aftermath_seconds = 4;  // What a car does this soon after a hit is not its driver's.
constexpr int repeat_seconds = 5;

constexpr float sliding_angle = 0.5F;  // rad
constexpr float spinning_angle = 1;    // rad

}  // namespace

IncidentFinder::IncidentFinder(const race::Race& race, const Bends& bends)
    : race_(race), road_(race.track().road), bends_(bends) {
  found_.reserve(2 * race.settings().entrants.size());
}

std::span<const race::Incident> IncidentFinder::find(State& state) {
  state_ = &state;
  found_.clear();
  const int racers = std::min(race_.racer_count(), static_cast<int>(state.racers.size()));
  for (int racer = 0; racer < racers; ++racer) {
    const physics::BodyReadings& felt = race_.readings(racer);
    if (felt.racer_impact_speed > least_touch && is_racing(racer)) {
      open_contact(racer, felt.racer_hit);
    }
    const Contact& contact = conduct_of(racer).contact;
    if (race_.tick() - contact.tick >= outcome_ticks || race_.standing(racer).out() ||
        race_.over()) {
      close_contact(racer);
    }
  }
  // The first fix is taken in the first tick of the race, and stands for the time on the grid.
  const int since_green = race_.tick() - race::countdown_ticks - 1;
  if (since_green % ticks_between_fixes != 0) {
    return found_;
  }
  for (int racer = 0; racer < racers; ++racer) {
    Trail& trail = conduct_of(racer).trail;
    const Fix now = fix_of(racer);
    std::shift_right(trail.begin(), trail.end(), 1);
    std::fill_n(trail.begin(), since_green == 0 ? trail.size() : 1, now);
  }
  for (int racer = 0; racer < racers; ++racer) {
    if (is_racing(racer)) {
      look_for_spin(racer);
      look_for_cut(racer);
      look_for_wrong_way(racer);
      look_for_unsafe_rejoin(racer);
      look_for_ignored_flag(racer);
    }
  }
  return found_;
}

Fix IncidentFinder::fix_of(int racer) const {
  const physics::BodyState& body = race_.state(racer);
  const auto& found = race_.readings(racer).place;
  const track::RoadPlace place =
      found ? *found : road_.project(body.pose.position, race_.standing(racer).progress.segment);
  const track::RoadSection section = road_.section(place);
  // The pit lane is beyond the road's edge too, but it is asphalt.
  const bool off_road =
      std::abs(place.offset) > section.side(place.offset).width + race::track_limit &&
      road_.surface(place) != track::Surface::asphalt;
  return {.distance = place.distance,
          .offset = place.offset,
          .speed = glm::dot(Vec2(body.velocity), section.forward),
          .braking = race_.body(racer).gauges().brake > 0.2F,
          .sliding = body.slide_angle() > sliding_angle,
          .off_road = off_road};
}

bool IncidentFinder::is_racing(int racer) const {
  return !race_.standing(racer).out() && race_.status(racer).wrecked_at == 0;
}

float IncidentFinder::lead_of(int ahead, int behind, int age) const {
  return road_.gap(conduct_of(behind).trail.at(age).distance,
                   conduct_of(ahead).trail.at(age).distance);
}

bool IncidentFinder::happened_within(std::int32_t tick, int seconds) const {
  return tick > 0 && race_.tick() - tick < seconds * physics::ticks_per_second;
}

/// Blame is judged at the first touch. Later touches of the same two cars are part of it.
void IncidentFinder::open_contact(int racer, int other) {
  const float impact = race_.readings(racer).racer_impact_speed;
  for (const auto& [own, rival] : {std::pair(racer, other), std::pair(other, racer)}) {
    const Contact& last = conduct_of(own).contact;
    const bool was_felt =
        last.is_open || conduct_of(rival).contact.is_open || last.impact > firm_contact;
    if (last.other == rival && was_felt && happened_within(last.tick, aftermath_seconds)) {
      for (const int each : {racer, other}) {
        if (Contact& contact = conduct_of(each).contact; contact.tick == last.tick) {
          contact.impact = std::max(contact.impact, impact);
        }
      }
      return;
    }
  }
  Blame blame = blame_for(party_of(racer, other), party_of(other, racer), road_, bends_,
                          race::grip_when(race_.wetness()));
  for (const auto& [own, rival] : {std::pair(racer, other), std::pair(other, racer)}) {
    // Cars that lean on each other no longer show who closed the gap, but their first brush did.
    const Contact& last = conduct_of(own).contact;
    if (blame.cause == race::Cause::unclear && last.other == rival && last.answers_for_it &&
        happened_within(last.tick, aftermath_seconds)) {
      blame = {last.cause, own};
    }
  }
  for (const auto& [own, rival] : {std::pair(racer, other), std::pair(other, racer)}) {
    close_contact(own);
    conduct_of(own).contact = {race_.tick(),       static_cast<std::int8_t>(rival),
                               own == blame.racer, own == blame.racer,
                               blame.cause,        impact};
  }
}

/// What a contact costs depends on how hard it was, and on what it did to the other car.
void IncidentFinder::close_contact(int racer) {
  Contact& contact = conduct_of(racer).contact;
  if (!std::exchange(contact.is_open, false)) {
    return;
  }
  const Trail& victim = conduct_of(contact.other).trail;
  const int fixes = std::clamp((race_.tick() - contact.tick) / ticks_between_fixes, 0,
                               static_cast<int>(victim.size()) - 1);
  const auto began = [&](bool Fix::*mark) {
    return was(victim, mark, fixes) && !(victim.at(fixes).*mark);
  };
  const bool upset = began(&Fix::sliding) || began(&Fix::off_road);
  if (!upset && contact.impact < least_contact) {
    return;
  }
  int points = 0;
  if (contact.cause != race::Cause::unclear) {
    points = contact.impact > firm_contact ? race::most_incident_points / 2 : 0;
    points = upset || contact.impact > heavy_contact ? race::most_incident_points : points;
  }
  found_.push_back({std::clamp(contact.tick, race_.tick() - outcome_ticks, race_.tick()),
                    IncidentKind::contact, contact.cause, static_cast<std::int8_t>(racer),
                    contact.other, static_cast<std::uint8_t>(points)});
}

Party IncidentFinder::party_of(int racer, int other) const {
  constexpr float seconds_ahead = 3;
  const Conduct& conduct = conduct_of(racer);
  const race::Standing& standing = race_.standing(racer);
  Party party{racer, &conduct.trail, fix_of(racer), race_.body(racer).settings().size};
  party.was_pushed = conduct.contact.other != other && conduct.contact.impact > least_contact &&
                     happened_within(conduct.contact.tick, aftermath_seconds / 2);
  const auto& lane = road_.pit_lane();
  const float into_pits = lane ? road_.into_pit_lane(party.now.distance) : 0;
  const bool may_be_pitting =
      lane && into_pits > -200 && into_pits < lane->length() &&
      party.now.offset * lane->side > road_.section(party.now.distance).side(lane->side).width / 2;
  party.had_to_slow =
      standing.flag == race::Flag::yellow || standing.flag == race::Flag::blue || may_be_pitting;
  const Fix& own = conduct.trail.front();
  const float rival_side = conduct_of(other).trail.front().offset - own.offset;
  for (int third = 0; third < std::ssize(state_->racers); ++third) {
    if (third == racer || third == other || race_.state(third).ghost) {
      continue;
    }
    const float lead = lead_of(third, racer);
    const float aside = conduct_of(third).trail.front().offset - own.offset;
    party.had_to_slow |= lead > 0 && lead < seconds_ahead * conduct.trail.back().speed + 20;
    party.is_boxed_in |= std::abs(lead) < party.size.x && aside * rival_side < 0 &&
                         std::abs(aside) < 1.5F * party.size.y;
  }
  return party;
}

void IncidentFinder::look_for_spin(int racer) {
  if (race_.state(racer).slide_angle() > spinning_angle &&
      !happened_within(conduct_of(racer).contact.tick, aftermath_seconds)) {
    note(racer, IncidentKind::spin, 1);
  }
}

/// A trip off the road is a cut if it shortened the lap, and was neither forced nor a crash.
void IncidentFinder::look_for_cut(int racer) {
  constexpr float least_cut = 5;      // m
  constexpr float beached_speed = 6;  // m/s
  Conduct& conduct = conduct_of(racer);
  Excursion& trip = conduct.excursion;
  const Fix& now = conduct.trail.front();
  const float lap_cut = race_.standing(racer).progress.cut;
  const float gained = std::max(lap_cut - std::exchange(trip.lap_cut, lap_cut), 0.0F);
  if (was(conduct.trail, &Fix::off_road, 2)) {
    trip.gained += gained;
    trip.cost_time |= now.sliding || now.speed < beached_speed ||
                      happened_within(conduct.contact.tick, aftermath_seconds);
    return;
  }
  if (trip.gained > least_cut && !trip.cost_time) {
    note(racer, IncidentKind::cut, 1);
  }
  trip = {.lap_cut = lap_cut};
}

/// Backing out of trouble takes a few lengths. A car that has left the course must go back.
void IncidentFinder::look_for_wrong_way(int racer) {
  constexpr float allowance = 40;  // m
  Conduct& conduct = conduct_of(racer);
  const race::Standing& standing = race_.standing(racer);
  const Fix& now = conduct.trail.front();
  if (now.speed > 10 || race_.standing(racer).reset_ticks > 0) {
    conduct.wrong_way_metres = 0;
  } else if (now.speed < 0 && !now.off_road && !was(conduct.trail, &Fix::sliding) &&
             !standing.progress.off_course && !standing.pit.under_way) {
    conduct.wrong_way_metres -= now.speed / fixes_a_second;
  }
  if (conduct.wrong_way_metres >= allowance) {
    conduct.wrong_way_metres = 0;
    conduct.noted_at.at(static_cast<std::size_t>(IncidentKind::wrong_way)) = 0;
    note(racer, IncidentKind::wrong_way, 2);
  }
}

/// Coming back into the path of a much faster car, which has about a second to avoid it.
void IncidentFinder::look_for_unsafe_rejoin(int racer) {
  constexpr float least_closing = 10;  // m/s
  const Conduct& conduct = conduct_of(racer);
  const Fix& now = conduct.trail.front();
  if (now.off_road || !conduct.trail.at(fixes_a_second).off_road ||
      !conduct.trail.back().off_road || was(conduct.trail, &Fix::sliding) ||
      race_.state(racer).ghost || happened_within(conduct.contact.tick, aftermath_seconds)) {
    return;
  }
  for (int other = 0; other < std::ssize(state_->racers); ++other) {
    const Fix& coming = conduct_of(other).trail.front();
    const float lead = lead_of(racer, other);
    const float closing = coming.speed - now.speed;
    if (!race_.state(other).ghost && !coming.off_road && closing > least_closing && lead > 0 &&
        lead < closing &&
        std::abs(coming.offset - now.offset) < 1.25F * race_.body(racer).settings().size.y) {
      return note(racer, IncidentKind::unsafe_rejoin, 1, other);
    }
  }
}

/// Holding up the leaders for half a minute, or passing a healthy car under a yellow flag.
void IncidentFinder::look_for_ignored_flag(int racer) {
  constexpr int blue_patience = 30 * fixes_a_second;
  constexpr int oldest = std::tuple_size_v<Trail> - 1;
  Conduct& conduct = conduct_of(racer);
  const race::Flag flag = race_.state(racer).ghost ? race::Flag::none : race_.standing(racer).flag;
  conduct.blue_fixes = static_cast<std::uint8_t>(
      std::max(conduct.blue_fixes + (flag == race::Flag::blue ? 1 : -3), 0));
  conduct.yellow_fixes = static_cast<std::uint8_t>(
      flag == race::Flag::yellow ? std::min(conduct.yellow_fixes + 1, oldest) : 0);
  if (conduct.blue_fixes >= blue_patience) {
    conduct.blue_fixes = 0;
    note(racer, IncidentKind::ignored_flag, 1);
  }
  const float length = race_.body(racer).settings().size.x;
  for (int other = 0; conduct.yellow_fixes == oldest && other < std::ssize(state_->racers);
       ++other) {
    const Trail& passed = conduct_of(other).trail;
    const bool is_healthy = is_racing(other) && !race_.state(other).ghost &&
                            !race_.standing(other).pit.under_way && !was(passed, &Fix::off_road) &&
                            !was(passed, &Fix::sliding) && !was(passed, &Fix::braking) &&
                            passed.front().speed > 0.7F * conduct.trail.front().speed;
    const bool gains_a_place = std::abs(race_.standing(other).progress.travelled -
                                        race_.standing(racer).progress.travelled) < 4 * length;
    if (is_healthy && gains_a_place && lead_of(other, racer) < -length / 2 &&
        lead_of(other, racer, oldest) > length / 2) {
      return note(racer, IncidentKind::ignored_flag, 1, other);
    }
  }
}

/// One mistake shows in several fixes, and is noted once.
void IncidentFinder::note(int racer, IncidentKind kind, int points, int other) {
  std::int32_t& noted_at = conduct_of(racer).noted_at.at(static_cast<std::size_t>(kind));
  if (!happened_within(noted_at, repeat_seconds)) {
    noted_at = race_.tick();
    found_.push_back({race_.tick(), kind, race::Cause::unclear, static_cast<std::int8_t>(racer),
                      static_cast<std::int8_t>(other), static_cast<std::uint8_t>(points)});
  }
}

}  // namespace hairpin::circuit
