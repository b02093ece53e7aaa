#include "services/leaderboard/hearing.hpp"

#include "core/base/text.hpp"
#include "services/common/refusal.hpp"
#include "services/leaderboard/league_members.hpp"
#include "services/leaderboard/races.hpp"

namespace hairpin::leaderboard {
namespace {

Authority authority_over(services::Transaction& transaction, const v1::RaceRecord& race,
                         const v1::StewardingCaller& caller) {
  if (caller.is_staff()) {
    return Authority::staff;
  }
  // Anyone can host a room or found a league, so neither gives a say over public ratings.
  if (caller.player_id().empty() ||
      !transaction.query("SELECT FROM contenders WHERE race_id = $1", race.id()).empty()) {
    return Authority::none;
  }
  if (!race.league().empty() && is_league_steward(transaction, race.league(), caller.player_id())) {
    return Authority::league_steward;
  }
  // A league's room can pass to any driver, who must not rule on their rivals.
  if (!transaction.query("SELECT FROM leagues WHERE id = $1", race.league()).empty()) {
    return Authority::none;
  }
  return caller.player_id() == race.host_id() ? Authority::host : Authority::none;
}

const v1::RacerResult* find_result(const v1::RaceRecord& race, const auto& matches) {
  const auto found = std::ranges::find_if(race.results(), matches);
  return found == race.results().end() ? nullptr : &*found;
}

const v1::RacerResult* result_of_player(const v1::RaceRecord& race, const std::string& player_id) {
  return find_result(race, [&](const v1::RacerResult& each) {
    return !each.ai() && race.player_ids(each.slot()) == player_id;
  });
}

}  // namespace

void Hearing::require(Authority needed) const {
  if (authority == Authority::none) {
    throw services::Refusal(services::Reason::forbidden,
                            "Only this race's host (or, in a league, the league's stewards) or the "
                            "server's staff can decide on it.");
  }
  if (authority < needed) {
    throw services::Refusal(services::Reason::forbidden, "{} decided that, so you cannot undo it.",
                            needed == Authority::staff ? "The server's staff" : "A league steward");
  }
}

void Hearing::require_impartial(int slot) const {
  const v1::RacerResult* own = own_result();
  if (authority == Authority::league_steward && own != nullptr && own->slot() == slot &&
      membership_of(*transaction, race.league(), caller.player_id()).role() != "organiser") {
    throw services::Refusal(services::Reason::forbidden,
                            "That is about your own drive, so another steward must decide it.");
  }
}

const v1::RacerResult& Hearing::result_of(const v1::NamedRacer& racer) const {
  const v1::RacerResult* found = result_of_player(race, racer.player_id());
  if (found == nullptr) {
    found = find_result(race, [&](const v1::RacerResult& each) {
      return racer.has_slot() ? each.slot() == racer.slot()
                              : each.ai() && lower_case(each.name()) == lower_case(racer.name());
    });
  }
  if (found == nullptr) {
    throw services::Refusal(services::Reason::not_found, "Nobody {} was in this race.",
                            racer.has_slot()
                                ? fmt::format("from place {} on the grid", racer.slot() + 1)
                                : fmt::format("called \"{}\"", excerpt(racer.name())));
  }
  return *found;
}

const v1::RacerResult* Hearing::own_result() const {
  return result_of_player(race, caller.player_id());
}

void Hearing::note_caller() const {
  if (!caller.player_id().empty()) {
    transaction->query("INSERT INTO racers VALUES ($1, $2) ON CONFLICT DO NOTHING",
                       caller.player_id(), caller.name());
  }
}

Hearing open_hearing(services::Transaction& transaction, const v1::StewardingCaller& caller,
                     const std::string& race_id) {
  v1::RaceRecord race = load_race(transaction, race_id);
  const Authority authority = authority_over(transaction, race, caller);
  return {&transaction, caller, std::move(race), authority};
}

std::string checked_reason(std::string_view reason) {
  constexpr int most_characters = 300;
  reason = trimmed(reason);
  if (!is_printable(reason)) {
    throw services::Refusal(services::Reason::invalid, "A reason cannot hold control characters.");
  }
  if (const int length = count_characters(reason); length < 1 || length > most_characters) {
    throw services::Refusal(services::Reason::invalid,
                            "A reason has 1 to {} characters, and this one has {}.",
                            most_characters, length);
  }
  return std::string(reason);
}

}  // namespace hairpin::leaderboard
