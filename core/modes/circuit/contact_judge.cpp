#include "core/modes/circuit/contact_judge.hpp"

namespace hairpin::circuit {
namespace {

// Closing speeds of two cars, in m/s.
constexpr float least_touch = 0.3F;
constexpr float least_contact = 1;
constexpr float firm_contact = 2.5F;
constexpr float heavy_contact = 6;

constexpr int outcome_ticks = 3 * physics::ticks_per_second / 2;

}  // namespace

void ContactJudge::follow(int racer) {
  const physics::BodyReadings& felt = race_.readings(racer);
  if (felt.impact_speed > std::max(felt.racer_impact_speed, firm_contact) ||
      race_.status(racer).wrecked_at > 0) {
    conduct_of(racer).crashed_at = race_.tick();
  }
  if (felt.racer_impact_speed > least_touch && is_racing(racer)) {
    open_contact(racer, felt.racer_hit);
  }
  const Contact& contact = conduct_of(racer).contact;
  if (race_.tick() - contact.tick >= outcome_ticks || race_.standing(racer).out() || race_.over()) {
    close_contact(racer);
  }
}

/// Later touches of two cars are part of their first, unless one is so much harder that it may be
/// revenge. Returns whether this one is, and if so adds it.
bool ContactJudge::continues_contact(int racer, int other, float impact) {
  Contact& own = conduct_of(racer).contact;
  Contact& rivals = conduct_of(other).contact;
  const Contact& first = own.other == other ? own : rivals;
  const bool is_of_these_two = own.other == other || rivals.other == racer;
  const bool was_felt = own.is_open || rivals.is_open || first.impact > firm_contact;
  if (!is_of_these_two || !was_felt || !happened_within(first.tick, aftermath_seconds) ||
      (race_.tick() > first.tick + ticks_between_fixes && impact > first.impact + firm_contact)) {
    return false;
  }
  for (Contact* contact : {&own, &rivals}) {
    contact->impact =
        contact->tick == first.tick ? std::max(contact->impact, impact) : contact->impact;
  }
  return true;
}

/// Blame is judged at the first touch.
void ContactJudge::open_contact(int first, int second) {
  const float impact = race_.readings(first).racer_impact_speed;
  if (continues_contact(first, second, impact)) {
    return;
  }
  Blame blame = blame_for(party_of(first, second), party_of(second, first), road_, bends_,
                          race::grip_when(race_.wetness()));
  for (const auto& [own, rival] : {std::pair(first, second), std::pair(second, first)}) {
    // Cars that lean on each second no longer show who closed the gap, but their first brush did.
    const Contact& last = conduct_of(own).contact;
    if (blame.cause == race::Cause::unclear && last.other == rival && last.answers_for_it &&
        impact < firm_contact && happened_within(last.tick, aftermath_seconds)) {
      blame = {last.cause, own};
    }
  }
  for (const auto& [own, rival] : {std::pair(first, second), std::pair(second, first)}) {
    close_contact(own);
    conduct_of(own).contact = {.tick = race_.tick(),
                               .other = static_cast<std::int8_t>(rival),
                               .answers_for_it = own == blame.racer,
                               .is_open = own == blame.racer,
                               .by_stand_in = stood_in_for_[own],
                               .cause = blame.cause,
                               .impact = impact};
  }
}

/// What a contact costs depends on how hard it was, and on what it did to the other car.
void ContactJudge::close_contact(int racer) {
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
  // A driver can fake an upset, so after a mere brush it is not ramming.
  const bool rammed = contact.impact > (upset ? least_contact : heavy_contact);
  const bool was_firm = upset || contact.impact > firm_contact;
  int points = 0;
  if (contact.cause != race::Cause::unclear && !contact.by_stand_in && was_firm) {
    points = rammed ? race::most_incident_points : race::most_incident_points / 2;
  }
  found_.push_back({std::clamp(contact.tick, race_.tick() - outcome_ticks, race_.tick()),
                    race::IncidentKind::contact, contact.cause, static_cast<std::int8_t>(racer),
                    contact.other, static_cast<std::uint8_t>(points)});
}

Party ContactJudge::party_of(int racer, int other) const {
  constexpr float seconds_ahead = 3;
  const Conduct& conduct = conduct_of(racer);
  const race::Standing& standing = race_.standing(racer);
  Party party{racer, &conduct.trail, fix_of(racer), race_.body(racer).settings().size};
  party.was_pushed = conduct.contact.other != other && conduct.contact.impact > least_contact &&
                     was_hit(racer, aftermath_seconds / 2);
  party.has_crashed = happened_within(conduct.crashed_at, aftermath_seconds);
  const auto& lane = road_.pit_lane();
  const float into_pits = lane ? road_.into_pit_lane(party.now.distance) : 0;
  const bool may_be_pitting =
      lane && into_pits > -200 && into_pits < lane->length() &&
      party.now.offset * lane->side > road_.section(party.now.distance).side(lane->side).width / 2;
  party.had_excuse_to_slow =
      standing.flag == race::Flag::yellow || standing.flag == race::Flag::blue || may_be_pitting;
  const Fix& own = conduct.trail.front();
  const float rival_side = conduct_of(other).trail.front().offset - own.offset;
  for (int third = 0; third < std::ssize(state_.racers); ++third) {
    if (third == racer || third == other || race_.state(third).ghost) {
      continue;
    }
    const float lead = lead_of(third, racer);
    const Fix& its = conduct_of(third).trail.front();
    const float aside = its.offset - own.offset;
    const bool is_in_the_way =
        !race_.standing(third).pit.under_way &&
        (its.sliding || its.braking || its.speed < conduct.trail.back().speed - firm_contact);
    party.had_to_slow |=
        is_in_the_way && lead > 0 && lead < seconds_ahead * conduct.trail.back().speed + 20;
    party.is_boxed_in |= std::abs(lead) < party.size.x && aside * rival_side < 0 &&
                         std::abs(aside) < 1.5F * party.size.y;
  }
  return party;
}

}  // namespace hairpin::circuit
